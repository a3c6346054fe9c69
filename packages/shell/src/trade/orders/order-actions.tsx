import { getFulfilment, issueQuote } from '@varia/core/contract/orders.ts';
import { downloadOrder, type Order, orders } from '@varia/core/contract/saved-orders.ts';
import { NEW, paths, pathTo } from '@varia/core/office/paths.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import type { MenuItem } from '@varia/ui/controls/menu.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { Ban, Factory, Undo2 } from 'lucide-react';
import { download } from '../../platform/data/download.ts';
import { showProblem, write } from '../../platform/data/server-data.ts';
import { navigate } from '../../platform/navigation/location.ts';
import { DownloadButton, unlessUnsaved, whileUnsaved } from '../documents/download-button.tsx';
import { listNamesOf } from '../documents/questions.ts';

const isPacked = ({ lines }: OutputOf<typeof getFulfilment>) => lines.every((line) => line.remaining === 0);

/** Asks first if that would leave packing lists without a confirmed order. */
async function changeStage({ id, version, name }: Order, stage: Order['stage']): Promise<void> {
  try {
    const fulfilment = await api.call(getFulfilment, { id });
    const title =
      stage === 'cancelled' ? t('Cancel {name}?', { name }) : t('Make {name} a quote again?', { name });
    const message = t('It has been packed in {listNames}. The packing stays as it is.', {
      listNames: listNamesOf(fulfilment),
    });
    const isAtOdds = stage !== 'confirmed' && fulfilment.packingLists.length > 0;
    if (isAtOdds && !(await askToConfirm({ title, message, okLabel: t('Yes'), cancelLabel: t('No') })))
      return;
    await write(orders.update, { id, version, stage });
    notify(
      stage === 'quote'
        ? t('{name} is a quote again', { name })
        : stage === 'confirmed'
          ? t('{name} is confirmed', { name })
          : t('{name} is cancelled', { name }),
    );
  } catch (error) {
    await showProblem(t('{name} was not changed', { name }), error);
  }
}

async function issue({ id, version, name, revision }: Order): Promise<void> {
  try {
    const issued = await write(issueQuote, { id, version });
    notify(
      issued.revision > revision
        ? t('Issued as revision {revision}', { revision: issued.revision })
        : t('Nothing has changed since revision {revision}', { revision }),
    );
    await download(
      downloadOrder,
      { id, format: 'pdf', revision: issued.revision },
      `${name} revision ${issued.revision}.pdf`,
    );
  } catch (error) {
    await showProblem(t('{name} was not issued', { name }), error);
  }
}

/** The next step for an order in its stage, and its files. */
export function OrderActions({ order, isDirty }: { order: Order; isDirty: boolean }) {
  const { id, stage } = order;
  const { data: fulfilment } = useAnswer(getFulfilment, { id });
  const { start, isBusy } = useAction((act: () => Promise<void>) => act());
  const step = (label: string, act: () => Promise<void>, look?: 'primary') => (
    <Button
      look={look}
      {...whileUnsaved(isDirty)}
      aria-disabled={isBusy || undefined}
      onClick={() => start(act)}
    >
      {label}
    </Button>
  );
  const pack = async () => navigate(`${pathTo(paths.packingListDetail, NEW)}?order=${id}`);
  return (
    <>
      {stage === 'quote' && step(t('Issue the quote'), () => issue(order), 'primary')}
      {stage === 'quote' && step(t('Confirm'), () => changeStage(order, 'confirmed'))}
      {stage === 'confirmed' &&
        fulfilment &&
        !isPacked(fulfilment) &&
        step(
          fulfilment.packingLists.length > 0 ? t('Pack the rest') : t('Make a packing list'),
          pack,
          'primary',
        )}
      <DownloadButton
        endpoint={downloadOrder}
        record={order}
        format="pdf"
        isDirty={isDirty}
        label={{ quote: t('Quotation'), confirmed: t('Proforma invoice'), cancelled: 'PDF' }[stage]}
      />
      {(['xlsx', 'csv'] as const).map((format) => (
        <DownloadButton key={format} endpoint={downloadOrder} record={order} {...{ format, isDirty }} />
      ))}
    </>
  );
}

export function orderMenu(order: Order, isDirty: boolean, seesCosts: boolean): (MenuItem | false)[] {
  const { id, name, stage } = order;
  const item = (label: string, icon: MenuItem['icon'], act: () => unknown) => ({
    label,
    icon,
    onSelect: unlessUnsaved(isDirty, act),
  });
  return [
    seesCosts &&
      item(t('Excel for purchasing'), Factory, () =>
        download(downloadOrder, { id, document: 'purchasing' }, `${name} purchasing.xlsx`),
      ),
    stage !== 'quote' && item(t('Make it a quote again'), Undo2, () => changeStage(order, 'quote')),
    stage !== 'cancelled' &&
      item(stage === 'quote' ? t('Cancel the quote') : t('Cancel the order'), Ban, () =>
        changeStage(order, 'cancelled'),
      ),
  ];
}
