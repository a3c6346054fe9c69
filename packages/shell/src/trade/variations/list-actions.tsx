import { NEW, paths, pathTo } from '@varia/core/office/paths.ts';
import { copyOf } from '@varia/core/picking/selection/edits.ts';
import { listNames, type ListName } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { orderLineOf } from '@varia/core/trade/orders/prices.ts';
import { onceFinished } from '@varia/picker/fast-entry/unfinished-input.ts';
import { editList, listNouns } from '@varia/picker/selection/edit-list.ts';
import { listsAtom } from '@varia/picker/selection/picking.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Menu } from '@varia/ui/controls/menu.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { useAtomValue } from 'jotai';
import { BookImage, Copy } from 'lucide-react';
import { useState } from 'react';
import { sourceOfLines, startCatalogue } from '../../catalogue/products/start-catalogue.ts';
import { navigate } from '../../platform/navigation/location.ts';
import { NewOrderDialog } from '../orders/new-order-dialog.tsx';
import styles from './list-actions.module.css';

/** What each list can become. */
export function ListActions({ name, customerId }: { name: ListName; customerId: number | undefined }) {
  const list = useAtomValue(listsAtom)[name];
  const [isOrdering, setOrdering] = useState(false);
  if (list.length === 0) return null;

  const actions = {
    order: { label: t('Save for a customer'), act: () => setOrdering(true) },
    pakd: {
      label: t('Make a packing list'),
      act: () => navigate(`${pathTo(paths.packingListDetail, NEW)}?from=ticked`),
    },
    bundle: { label: t('Save as a bundle'), act: () => navigate(pathTo(paths.editBundle, NEW)) },
  };
  async function makeCatalogue() {
    await startCatalogue(sourceOfLines(list));
  }

  function copyTo(target: ListName) {
    editList(target, copyOf(list));
    notify(
      t('Copied {count, plural, one {# line} other {# lines}} into the {listNouns}', {
        count: list.length,
        listNouns: listNouns[target],
      }),
    );
  }
  return (
    <div className={styles.actions}>
      <Button look="primary" onClick={() => onceFinished(name, actions[name].act)}>
        {actions[name].label}
      </Button>
      <Menu
        label={t('Copy the list')}
        look="plain"
        items={[
          ...listNames
            .filter((other) => other !== name)
            .map((target) => ({
              label: t('Copy into the {listNouns}', { listNouns: listNouns[target] }),
              icon: Copy,
              onSelect: () => copyTo(target),
            })),
          { label: t('Make a catalogue'), icon: BookImage, onSelect: makeCatalogue },
        ]}
      />

      {isOrdering && (
        <NewOrderDialog
          title={t('Save the order')}
          lines={list.map((line) => orderLineOf(line, line.quantity))}
          start={{ customerId }}
          untick={(ids) => editList(name, { type: 'remove', ids })}
          onClose={() => setOrdering(false)}
        />
      )}
    </div>
  );
}
