import { PieceCountSchema } from '@varia/core/catalogue/packing/packing-fields.ts';
import { bundles } from '@varia/core/contract/bundles.ts';
import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { layOut } from '@varia/core/trade/shipping/packing-list.ts';
import { editList } from '@varia/picker/selection/edit-list.ts';
import { listsAtom } from '@varia/picker/selection/picking.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAtomValue } from 'jotai';
import { useContext, useState } from 'react';
import { SavedTermsContext, usePackingTerms } from '../../catalogue/packing/use-packing-terms.ts';
import { showProblem, useEntries } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { part, useField, type Field } from '../../platform/form/field.ts';
import { Card, Columns, Note, Row } from '../../platform/form/layout.tsx';
import { NumberInput, WHOLE } from '../../platform/form/number-input.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import { VariationSearch } from '../../platform/form/variation-search.tsx';
import { InvoicesCard } from '../invoices/invoices-card.tsx';
import { AddOrderDialog } from './add-order-dialog.tsx';
import { CustomsCard } from './customs-card.tsx';
import { LineTable } from './line-table.tsx';
import { fetchLines, readLine, type PackingListDraft } from './lines.ts';
import { FreightCard } from './load-cards.tsx';
import styles from './packing-list.module.css';
import { ShipmentCard } from './shipment-card.tsx';
import { MaterialsCard } from './materials-card.tsx';
import { ContainersCard } from './containers-card.tsx';
import { GoodsNamesContext, useGoodsNames } from '../documents/goods-names.ts';

type Add = (wanted: Parameters<typeof fetchLines>[0]) => Promise<void>;

function BundleDialog({ add, onClose }: { add: Add; onClose: () => void }) {
  const chosen = useField<number | null>(null);
  const count = useField('1');
  const [bundle] = useEntries(bundles, chosen.value === null ? [] : [chosen.value]);
  const checked = validate(PieceCountSchema, count.value);
  const act =
    bundle && checked.valid ? () => add([{ sku: bundle.code, quantity: checked.value }]) : undefined;
  return (
    <ActionDialog
      title={t('Add a bundle')}
      message={t('Each of its parts gets a line.')}
      okLabel={t('Add')}
      act={act}
      onClose={onClose}
    >
      <Row>
        <ReferenceInput label={t('Bundle')} resource={bundles} field={chosen} />
        <NumberInput
          label={t('How many')}
          holds={WHOLE}
          field={{ ...count, errors: checked.valid ? {} : checked.errors }}
        />
      </Row>
    </ActionDialog>
  );
}

interface PackingListFormProps {
  field: Field<PackingListDraft>;
  refusals: number;
  /** Null for a list that has not been saved. */
  stored: PackingList | null;
}

export function PackingListForm({ field, refusals, stored }: PackingListFormProps) {
  const names = useGoodsNames(field.value.lines.flatMap(({ variationId }) => variationId ?? []));
  const savedTerms = useContext(SavedTermsContext);
  const termsState = usePackingTerms(savedTerms);
  const [isAddingBundle, setAddingBundle] = useState(false);
  const [isAddingOrder, setAddingOrder] = useState(false);
  const [order] = useEntries(orders, field.value.orderId === null ? [] : [field.value.orderId]);
  const listed = new Set(field.value.lines.map(({ sku }) => sku));
  const { pakd } = useAtomValue(listsAtom);
  const ticked = pakd.filter((line) => !(line.parts ?? [line]).every(({ sku }) => listed.has(sku)));
  const { containers } = field.value;
  const lines = field.value.lines.map(readLine);
  const layout = layOut(lines, containers);

  const add: Add = async (wanted) => {
    const added = await fetchLines(wanted);
    field.update((draft) => ({
      ...draft,
      lines: [
        ...draft.lines,
        ...added.map((line) => ({ ...line, containerKey: draft.containers.at(-1)?.key ?? null })),
      ],
    }));
  };
  const addNow = (wanted: Parameters<Add>[0]) =>
    void add(wanted).catch((error: unknown) => showProblem(t('Nothing was added'), error));

  return (
    <>
      {savedTerms && pakd.length > 0 && ticked.length === 0 && (
        <Banner
          tone="neutral"
          actions={
            <Button onClick={() => editList('pakd', { type: 'remove', ids: pakd.map(({ id }) => id) })}>
              {t('Untick them')}
            </Button>
          }
        >
          {t('These lines are still ticked under Variations, and would join the next packing list.')}
        </Banner>
      )}
      <ShipmentCard {...{ field, stored }} />
      {stored && stored.orderId !== null && <InvoicesCard list={stored} />}
      <Card
        title={t('Lines')}
        actions={<Note>{t('{count, plural, one {# line} other {# lines}}', { count: lines.length })}</Note>}
      >
        <div className={styles.adding}>
          <VariationSearch
            label={t('Add a variation')}
            onPick={({ id, sku, packing }) => addNow([{ id, sku, quantity: packing?.piecesPerCarton ?? 1 }])}
          />
          {order && <Button onClick={() => setAddingOrder(true)}>{t('Add from an order')}</Button>}
          <Button onClick={() => setAddingBundle(true)}>{t('Add a bundle')}</Button>
          {ticked.length > 0 && (
            <Button onClick={() => addNow(ticked)}>
              {t('Add the {count, plural, one {# ticked line} other {# ticked lines}} not yet listed', {
                count: ticked.length,
              })}
            </Button>
          )}
        </div>
        {lines.length > 0 ? (
          <GoodsNamesContext value={names}>
            <LineTable
              field={part(field, 'lines')}
              containers={containers}
              layout={layout}
              refusals={refusals}
            />
          </GoodsNamesContext>
        ) : (
          <Note>{t('No lines yet. Add them here, or tick them under Variations.')}</Note>
        )}
      </Card>
      <CustomsCard field={part(field, 'lines')} />
      <Columns
        aside={
          <FreightCard
            totals={layout.totals}
            lines={lines}
            isSaved={savedTerms !== undefined}
            {...termsState}
          />
        }
      >
        <ContainersCard field={field} />
        <MaterialsCard field={field} />
      </Columns>
      {isAddingOrder && order && (
        <AddOrderDialog
          {...{ field, stored }}
          customerId={order.customerId}
          onClose={() => setAddingOrder(false)}
        />
      )}
      {isAddingBundle && <BundleDialog add={add} onClose={() => setAddingBundle(false)} />}
    </>
  );
}
