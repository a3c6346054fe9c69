import type { Costing, Figure } from '@varia/core/catalogue/costs/piece-costs.ts';
import { breakKey, breakName, compareBreaks, type StoredPriceRow } from '@varia/core/catalogue/price-rows.ts';
import type { VariationFields } from '@varia/core/catalogue/product-fields.ts';
import { formatFigure, formatMargin } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { checkRow, type VariationDraft } from './product-draft.ts';
import type { VariationColumn } from './variation-columns.ts';

/** The currency and least quantity that one column of price rows stands for. */
export type Break = Omit<StoredPriceRow, 'price'>;

type RowDraft = VariationDraft['priceRows'][number];

const breakOf = ({ currency, minQuantity }: RowDraft): Break => ({
  currency,
  minQuantity: Number(minQuantity ?? 0),
});

/** Those that are known already, and those that these variations have. */
export function breaksIn(rows: readonly VariationDraft[], known: readonly Break[]): Break[] {
  const all = [...known, ...rows.flatMap(({ priceRows }) => priceRows.map(breakOf))];
  return [...new Map(all.map((each) => [breakKey(each), each])).values()].toSorted(compareBreaks);
}

/** An empty text removes the row. */
export function withBreakPrice(row: VariationDraft, place: Break, price: string): VariationDraft {
  const others = row.priceRows.filter((each) => breakKey(breakOf(each)) !== breakKey(place));
  const priceRows = price === '' ? others : [...others, { ...place, price }];
  return { ...row, priceRows: priceRows.toSorted((a, b) => compareBreaks(breakOf(a), breakOf(b))) };
}

export function breakColumn(place: Break): VariationColumn {
  const title =
    place.minQuantity > 0 ? breakName(place) : t('Price {currency}', { currency: place.currency });
  return {
    title,
    width: Math.max(80, 14 + 7 * title.length),
    isNumeric: true,
    path: 'priceRows',
    pathIn: ({ priceRows }) =>
      `priceRows.${priceRows.findIndex((each) => breakKey(breakOf(each)) === breakKey(place))}.price`,
    write: (row, text) => withBreakPrice(row, place, text),
    holds: () => ({ currency: place.currency }),
  };
}

/** They are empty while the row has errors, or while the rates are loading. */
export function calculatedColumns(costing: Costing | undefined): VariationColumn[] {
  function column(
    title: string,
    figureOf: (using: Costing, piece: VariationFields) => Figure,
    format: (figure: number) => string,
  ): VariationColumn {
    function read(row: VariationDraft): string {
      const checked = checkRow(row);
      const figure = costing && checked.valid ? figureOf(costing, checked.value) : '';
      return typeof figure === 'string' ? figure && '?' : format(figure);
    }
    return { title, width: 92, isNumeric: true, isReadOnly: true, path: title, read, write: (row) => row };
  }
  return [
    column(
      t('Packing cost'),
      (using, piece) => using.packingCost(piece, piece.currency),
      (cost) => formatFigure(cost, 2),
    ),
    column(t('Margin'), (using, piece) => using.marginOf(piece), formatMargin),
  ];
}
