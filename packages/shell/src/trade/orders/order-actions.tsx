import type { OutputOf } from '@varia/core/api/endpoint.ts';
import { downloadOrder, type Order, orders } from '@varia/core/api/endpoints/documents.ts';
import { getFulfilment, issueQuote } from '@varia/core/api/endpoints/orders.ts';
import { NEW, paths, pathTo } from '@varia/core/session/paths.ts';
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
    const title = stage === 'cancelled' ? `Cancel ${name}?` : `Make ${name} a quote again?`;
    const message = `It has been packed in ${listNamesOf(fulfilment)}. The packing stays as it is.`;
    const isAtOdds = stage !== 'confirmed' && fulfilment.packingLists.length > 0;
    if (isAtOdds && !(await askToConfirm({ title, message, okLabel: 'Yes', cancelLabel: 'No' }))) return;
    await write(orders.update, { id, version, stage });
    notify(`${name} is ${stage === 'quote' ? 'a quote again' : stage}`);
  } catch (error) {
    await showProblem(`${name} was not changed`, error);
  }
}

async function issue({ id, version, name, revision }: Order): Promise<void> {
  try {
    const issued = await write(issueQuote, { id, version });
    notify(
      issued.revision > revision
        ? `Issued as revision ${issued.revision}`
        : `Nothing has changed since revision ${revision}`,
    );
    await download(
      downloadOrder,
      { id, format: 'pdf', revision: issued.revision },
      `${name} revision ${issued.revision}.pdf`,
    );
  } catch (error) {
    await showProblem(`${name} was not issued`, error);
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
      {stage === 'quote' && step('Issue the quote', () => issue(order), 'primary')}
      {stage === 'quote' && step('Confirm', () => changeStage(order, 'confirmed'))}
      {stage === 'confirmed' &&
        fulfilment &&
        !isPacked(fulfilment) &&
        step(fulfilment.packingLists.length > 0 ? 'Pack the rest' : 'Make a packing list', pack, 'primary')}
      <DownloadButton
        endpoint={downloadOrder}
        record={order}
        format="pdf"
        isDirty={isDirty}
        label={{ quote: 'Quotation', confirmed: 'Proforma invoice', cancelled: 'PDF' }[stage]}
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
      item('Excel for purchasing', Factory, () =>
        download(downloadOrder, { id, document: 'purchasing' }, `${name} purchasing.xlsx`),
      ),
    stage !== 'quote' && item('Make it a quote again', Undo2, () => changeStage(order, 'quote')),
    stage !== 'cancelled' &&
      item(stage === 'quote' ? 'Cancel the quote' : 'Cancel the order', Ban, () =>
        changeStage(order, 'cancelled'),
      ),
  ];
}
