import type { Order } from '@varia/core/contract/saved-orders.ts';
import { formatAmounts } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { totalsOf } from '@varia/core/platform/money/money.ts';
import { searchTerms, searchText } from '@varia/core/platform/search/terms.ts';
import { fulfilmentOf, type LineProgress, type PackedLine } from '@varia/core/trade/orders/fulfilment.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { RemoveButton } from '@varia/ui/controls/remove-button.tsx';
import { Menu } from '@varia/ui/controls/menu.tsx';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { lastPage, Pagination } from '@varia/ui/lists/pagination.tsx';
import { MessageSquareText, PackagePlus, PencilRuler } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { type Field, items } from '../../platform/form/field.ts';
import { Card, Note } from '../../platform/form/layout.tsx';
import { type Column, DataTable } from '../../platform/lists/data-table.tsx';
import { unlessUnsaved } from '../documents/download-menu.tsx';
import { countedLines, type DraftLine, readDraftLine } from './draft-lines.ts';
import { menuIn } from '../../platform/lists/use-row-focus.ts';
import { AmountCell, ItemCell, PackedCell, PriceCell, QuantityCell, RemarksDialog } from './line-cells.tsx';
import { addToCatalogue } from './order-steps.ts';
import styles from './order.module.css';
import type { Facts } from './use-line-facts.ts';

const PAGE_SIZE = 50;

interface OrderLinesProps {
  field: Field<DraftLine[]>;
  facts: Facts;
  /** The lines of its packing lists. */
  packed: readonly PackedLine[];
  /** Null until it has been saved. */
  order: Order | null;
  isDirty: boolean;
  /** Opens the form of a custom line on this one. */
  onCustomise: (line: DraftLine) => void;
  /** Rises with each save that is refused. */
  refusals: number;
  actions: ReactNode;
}

type LineRow = Field<DraftLine> & { id: number };

export function OrderLines({
  field,
  facts,
  packed,
  order,
  isDirty,
  onCustomise,
  refusals,
  actions,
}: OrderLinesProps) {
  const [view, setView] = useState({ query: '', page: 1, refusals });
  const { editsPrices, editsCatalogue } = usePermissions();
  const [remarking, setRemarking] = useState<DraftLine | null>(null);
  // A refused save turns to the first line at fault.
  if (view.refusals !== refusals) {
    const [first] = Object.keys(field.errors)
      .map((path) => Number.parseInt(path))
      .filter((index) => index >= 0);
    setView(
      first === undefined
        ? { ...view, refusals }
        : { query: '', page: Math.floor(first / PAGE_SIZE) + 1, refusals },
    );
  }

  const terms = searchTerms(view.query);
  const matching = items(field)
    .map((row, index): LineRow => ({ ...row, id: index }))
    .filter(({ value: { sku, name, buyerItem = '' } }) =>
      terms.every((term) => searchText([sku, name, buyerItem]).includes(term)),
    );
  const page = Math.min(view.page, lastPage(matching.length, PAGE_SIZE));

  const counted = countedLines(field.value);
  const totals = totalsOf(counted);
  const isIncomplete = totals.unpriced > 0 || counted.length < field.value.length;
  const progress = packed.length > 0 ? fulfilmentOf(counted, packed, Boolean(order?.closedOn)) : [];
  const progressOf = new Map<SavedLine | null, LineProgress | undefined>(
    counted.map((line, index) => [line, progress[index]]),
  );

  const columns: Column<LineRow, never>[] = [
    { title: t('Item'), cell: ({ value }) => <ItemCell draft={value} facts={facts.of(value.id)} /> },
    { title: t('Quantity'), width: 128, isNumeric: true, cell: (row) => <QuantityCell row={row} /> },
    { title: t('Price'), width: 116, isNumeric: true, cell: (row) => <PriceCell row={row} /> },
    {
      title: t('Amount'),
      width: 124,
      isNumeric: true,
      cell: ({ value }) => <AmountCell draft={value} facts={facts} />,
    },
  ];
  if (packed.length > 0)
    columns.push({
      title: t('Shipments'),
      width: 104,
      isNumeric: true,
      cell: ({ value }) => <PackedCell progress={progressOf.get(readDraftLine(value).line)} />,
    });

  return (
    <Card title={t('Lines')} actions={actions}>
      {field.value.length > PAGE_SIZE && (
        <SearchField
          label={t('Find a line')}
          value={view.query}
          onChange={(query) => setView({ ...view, query, page: 1 })}
        />
      )}
      {matching.length === 0 ? (
        <Note>
          {field.value.length === 0
            ? t('No lines yet. Search, paste or scan under “Add lines”.')
            : t('No line matches.')}
        </Note>
      ) : (
        <div className={styles.lines}>
          <DataTable
            label={t('Lines')}
            rows={matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
            columns={columns}
            actions={({ id, value }) => (
              <>
                <RemoveButton
                  name={value.sku}
                  onRemove={({ currentTarget }) => {
                    // The next line takes this button over, and the Enter of a scan would remove it too.
                    menuIn(currentTarget.parentElement)?.focus();
                    field.update((all) => all.toSpliced(id, 1));
                  }}
                />
                <Menu
                  label={t('Actions for {sku}', { sku: value.sku })}
                  items={[
                    {
                      label: t('Note and item number…'),
                      icon: MessageSquareText,
                      onSelect: () => setRemarking(value),
                    },
                    editsPrices &&
                      !value.parts && {
                        label: value.isCustom ? t('Edit this line…') : t('Customise this line…'),
                        icon: PencilRuler,
                        onSelect: () => onCustomise(value),
                      },
                    editsPrices &&
                      editsCatalogue &&
                      value.isCustom === true && {
                        label: t('Add to the catalogue for this buyer'),
                        icon: PackagePlus,
                        onSelect: unlessUnsaved(isDirty, () => order && addToCatalogue(order, value)),
                      },
                  ]}
                />
              </>
            )}
          />
        </div>
      )}
      {matching.length > PAGE_SIZE && (
        <Pagination
          page={page}
          pageSize={PAGE_SIZE}
          total={matching.length}
          onChange={(next) => setView({ ...view, page: next })}
        />
      )}
      {totals.amounts.length > 0 && (
        <p className={styles.sum}>
          <span>{isIncomplete ? t('Goods, incomplete') : t('Goods')}</span> {formatAmounts(totals.amounts)}
        </p>
      )}
      {remarking && (
        <RemarksDialog
          draft={remarking}
          known={facts.of(remarking.id)?.buyerItem}
          onApply={(remarks) =>
            field.update((all) => all.map((line) => (line === remarking ? { ...line, ...remarks } : line)))
          }
          onClose={() => setRemarking(null)}
        />
      )}
    </Card>
  );
}
