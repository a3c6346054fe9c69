import { getBuyersOrder, listBuyersOrders, sendOrder, type ShownGoods } from '@varia/core/contract/buyer.ts';
import { hintFor } from '@varia/core/picking/selection/hints.ts';
import { type List, listTotals, pricedLine } from '@varia/core/picking/selection/lists.ts';
import { ApiError, messageOf } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { lineTotal } from '@varia/core/platform/money/money.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { areCheckable } from '@varia/core/trade/shipping/checked-plan.ts';
import type { ShipmentPlan } from '@varia/core/trade/shipping/shipment-plan.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Form } from '@varia/ui/controls/form.tsx';
import { TextField } from '@varia/ui/controls/text-field.tsx';
import { queryClient } from '@varia/ui/data/query-client.ts';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { showReport } from '@varia/ui/dialogs/dialogs.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import styles from '../parts/buyer.module.css';
import { changeDraft, checkLines, draftAtom, editLines } from '../parts/draft.ts';
import { GoodsTable } from '../parts/goods-table.tsx';
import { NoteField } from '../parts/note-field.tsx';
import { closeDialog, show } from '../parts/screens.ts';
import { newKey } from '@varia/core/platform/validation/row-ids.ts';

function goodsOf(lines: List): ShownGoods {
  const { amounts, unpriced } = listTotals(lines);
  return {
    lines: lines.map((line) => ({
      ...line,
      buyerItem: line.buyerItem ?? '',
      note: hintFor(line, 'order') ?? '',
      price: pricedLine(line).price,
      amount: lineTotal(pricedLine(line)),
    })),
    currency: lines[0]?.currency ?? '',
    discount: null,
    charges: [],
    total: amounts[0]?.amount ?? null,
    unpriced,
  };
}

export function SendDialog({ plan }: { plan: ShipmentPlan | undefined }) {
  const { lines, name, reference, note, container, key } = useAtomValue(draftAtom);
  const [isTried, setTried] = useState(false);
  const [failure, setFailure] = useState<string>();
  const gone = lines.filter(({ isGone }) => isGone);
  const loads = plan?.loads.map(({ blocks }) => blocks) ?? [];
  const checked = validate(sendOrder.input, {
    name,
    reference,
    note,
    lines: lines.map(({ sku, quantity }) => ({ sku, quantity })),
    container: container && loads.length > 0 ? { name: container, count: loads.length } : undefined,
    loads: container && areCheckable(loads) ? loads : undefined,
  });
  const errors = checked.valid || !isTried ? {} : checked.errors;

  const { start, isBusy } = useAction(async () => {
    setTried(true);
    setFailure(undefined);
    if (!checked.valid) return;
    try {
      const draftKey = key || newKey();
      changeDraft({ key: draftKey });
      const { isRepeat, differs, ...order } = await api.call(sendOrder, { ...checked.value, draftKey });
      queryClient.setQueryData([getBuyersOrder.path, { id: order.id }], order);
      void queryClient.invalidateQueries({ queryKey: [listBuyersOrders.path] });
      show({ name: 'order', id: order.id }, { replace: true });
      changeDraft(differs ? { key: '' } : { key: '', lines: [], reference: '', note: '', filled: null });
      if (differs)
        void showReport({
          title: t('We had this order already'),
          message: t(
            'It arrived as {number}, without your changes since. Please tell us of those: your draft is kept, but sending it would order it all again.',
            { number: order.number },
          ),
        });
      else if (isRepeat)
        void showReport({
          title: t('We had this order already'),
          message: t(
            'It is {number}, and has not been doubled. To order the same again, give it another reference.',
            {
              number: order.number,
            },
          ),
        });
    } catch (error) {
      const isRefused = error instanceof ApiError && error.status >= 400 && error.status < 500;
      if (!isRefused)
        return setFailure(
          t(
            'Your order may not have reached us. It is kept here: send it again, and it will not be doubled.',
          ),
        );
      setFailure(Object.values(error.body.fields ?? [messageOf(error)]).join('. '));
      await checkLines().catch(() => null);
    }
  });

  return (
    <Dialog title={t('Review and send')} size="wide" onDismiss={closeDialog}>
      <Form onSubmit={() => start()}>
        <div className={styles.stack}>
          <TextField
            label={t('Your name')}
            autoComplete="name"
            value={name}
            error={errors.name}
            onChange={(value) => changeDraft({ name: value })}
          />
          <TextField
            label={t('Your reference')}
            autoComplete="off"
            value={reference}
            error={errors.reference}
            onChange={(value) => changeDraft({ reference: value })}
          />
          <NoteField value={note} error={errors.note} onChange={(value) => changeDraft({ note: value })} />
          <GoodsTable goods={goodsOf(lines)} />
        </div>
        <DialogActions>
          <div className={styles.sending}>
            {gone.length > 0 ? (
              <Banner
                tone="caution"
                actions={
                  <Button
                    onClick={() => (
                      editLines({ type: 'remove', ids: gone.map(({ id }) => id) }),
                      setFailure(undefined)
                    )}
                  >
                    {t('Remove')}
                  </Button>
                }
              >
                {t('No longer on offer: {names}.', { names: gone.map(({ sku }) => sku).join(', ') })}
              </Banner>
            ) : (
              (failure ?? errors.lines ?? errors.name) && (
                <Banner tone="negative">{failure ?? errors.lines ?? t('Please give your name.')}</Banner>
              )
            )}
            <Button onClick={closeDialog}>{t('Back')}</Button>
            <Button
              type="submit"
              look="primary"
              disabled={gone.length > 0 || lines.length === 0}
              aria-disabled={isBusy || undefined}
            >
              {isBusy ? t('Working…') : t('Send the order')}
            </Button>
          </div>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
