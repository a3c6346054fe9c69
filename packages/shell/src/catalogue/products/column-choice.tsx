import { t } from '@varia/core/platform/i18n/translate.ts';
import { storageKeys } from '@varia/core/platform/storage/keys.ts';
import buttons from '@varia/ui/controls/button.module.css';
import { Button } from '@varia/ui/controls/button.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { Popover } from '@varia/ui/controls/popover.tsx';
import { clsx } from 'clsx';
import { Columns3 } from 'lucide-react';
import * as v from 'valibot';
import { useRemembered } from '../../platform/data/use-remembered.ts';
import styles from './column-choice.module.css';
import { costColumns, productColumns } from './product-columns.tsx';

/** In pixels: the room for a product's name, and for a column whose width usually follows the table's. */
const NAME_WIDTH = 260;
const OTHER_WIDTH = 170;

const NamesSchema = v.array(v.string());
const usual = productColumns.map(({ name }) => name);
const ofCosts = costColumns.filter(({ name }) => !usual.includes(name));

/** The columns that the user has chosen, whether any needs the costs, and the control that chooses them. */
export function useColumnChoice(seesCosts: boolean) {
  const [stored, remember] = useRemembered(storageKeys.productColumns, NamesSchema);
  const names = stored ?? usual;
  const offered = [...productColumns.slice(1), ...(seesCosts ? ofCosts : [])];
  const chosen = offered.filter(({ name }) => names.includes(name));
  // A chosen column never gives way. Where they do not all fit, the table scrolls sideways.
  const fitted = chosen.map((column) => ({
    ...column,
    hiddenWhen: undefined,
    width: typeof column.width === 'number' ? column.width : OTHER_WIDTH,
  }));

  const control = (
    <Popover
      label={t('Columns')}
      triggerClassName={clsx(buttons.button, buttons.plain)}
      trigger={
        <>
          <Columns3 /> {t('Columns')}
        </>
      }
    >
      <div className={styles.choices}>
        {stored && (
          <Button look="link" onClick={() => remember(null)}>
            {t('Back to the usual columns')}
          </Button>
        )}
        {offered.map(({ name, title }) => (
          <label key={name}>
            <Checkbox
              checked={names.includes(name)}
              onChange={(isOn) => remember(isOn ? [...names, name] : names.filter((other) => other !== name))}
            />
            {title}
          </label>
        ))}
      </div>
    </Popover>
  );
  return {
    columns: stored ? [...productColumns.slice(0, 1), ...fitted] : productColumns,
    minWidth: stored ? fitted.reduce((sum, { width }) => sum + width, NAME_WIDTH) : undefined,
    needsCosts: chosen.some((column) => ofCosts.includes(column)),
    control,
  };
}
