import { quantityProblem } from '@varia/core/picking/selection/quantity.ts';
import { provenMark } from '@varia/core/platform/formats/written-numbers.ts';
import { withOr } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { exactQuantity } from '@varia/core/platform/money/quantities.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { LinkedOption } from '@varia/core/pricing/variation-list.ts';
import { currencyProblem, orderLineOf } from '@varia/core/trade/orders/prices.ts';
import { ambiguousNumber, type Problem } from '../../catalogue/plan/problems.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import { loadItems } from '../../pricing/customers/item-numbers.ts';
import type { Scope } from '../../pricing/variation-lists/scope.ts';
import { findPickable } from '../bundles/options.ts';
import { convert, type Converted, holdsOf, type WrittenQuantity } from './their-quantity.ts';

/** A row of a buyer's file in which they have entered a quantity. */
export interface BuyerRow {
  row: number;
  sku: string | undefined;
  buyerItem: string | undefined;
  barcode: string | undefined;
  quantity: WrittenQuantity;
  /** What the row says beside its quantity. */
  cartons: number | undefined;
  piecesPerCarton: number | undefined;
  note: string | undefined;
  /** The prices that the row shows, each from its least quantity on, with what its text can mean. */
  prices: { minQuantity: number; text: string; readings: string[] }[];
  currency: string | undefined;
}

export interface TakenRow extends Converted {
  from: BuyerRow;
  /** Whether its SKU was found, and not only another of its codes. */
  isBySku: boolean;
}

export interface Taken {
  option: LinkedOption;
  quantity: number;
  rows: [TakenRow, ...TakenRow[]];
}

const codesOf = ({ sku, buyerItem, barcode }: BuyerRow) =>
  [sku, buyerItem, barcode].filter((code) => code !== undefined);

/** "Your item" is ours on one sheet and theirs on another, so every code is tried as a SKU, a barcode and their number. */
async function findGoods(queries: Queries, rows: BuyerRow[], scope: Scope) {
  const codes = [...new Set(rows.flatMap(codesOf))];
  const { options, shared } = await findPickable(
    queries,
    codes.map((code) => ({ sku: code, barcode: code, buyerItem: code })),
    scope,
  );
  const alike = new Map(shared.map(({ index, options: all }) => [index, all]));
  const found = new Map(
    codes.map((code, place) => [code, alike.get(place) ?? [options[place] ?? []].flat()]),
  );
  // A buyer's link must not tell what the catalogue has beyond its range.
  const existing = scope.audience.range ? undefined : await loadItems(queries, 'skuKey', codes.map(nameKey));
  const keys = existing && new Set(existing.map(({ skuKey }) => skuKey));

  /** A text says why there are none. */
  return (row: BuyerRow): { option: LinkedOption; isBySku: boolean } | string => {
    const own = codesOf(row);
    if (own.length === 0) return t('It has a quantity, but no SKU');
    const lists = own.map((code) => found.get(code) ?? []).filter((list) => list.length > 0);
    const all = [...byId(lists.flat()).values()];
    const [option, other] = all.filter(({ id }) =>
      lists.every((list) => list.some((each) => each.id === id)),
    );
    if (option && !other) return { option, isBySku: Boolean(found.get(row.sku ?? '')?.length) };
    if (all.length > 0) return t('It could be {skus}', { skus: withOr(all.map(({ sku }) => sku)) });
    return !keys || own.some((code) => keys.has(nameKey(code)))
      ? t('It is not on offer to this customer')
      : t('There is no such SKU');
  };
}

/** What these rows order within a scope, and an error for each row that is not taken. */
export async function takeRows(queries: Queries, rows: BuyerRow[], scope: Scope, currency: string) {
  const goodsOf = await findGoods(queries, rows, scope);
  const named = rows.map((row) => ({ row, goods: goodsOf(row) }));
  const proven = provenMark(
    named.flatMap(({ row: { quantity }, goods }) =>
      typeof goods === 'string' || quantity.isNumber
        ? []
        : { text: quantity.text, holds: holdsOf(quantity, goods.option) },
    ),
  );

  const taken = new Map<string, Taken>();
  function take(
    from: BuyerRow,
    { option, isBySku }: { option: LinkedOption; isBySku: boolean },
  ): Problem | string | undefined {
    const { text, column, mark } = from.quantity;
    const read = convert(from.quantity, option, {
      mark: proven ?? mark,
      piecesPerCarton: from.piecesPerCarton,
    });
    if (read === 'ambiguous') return { ...ambiguousNumber(text, column ?? ''), row: from.row, column };
    if ('problem' in read) return read.problem;
    const earlier = taken.get(option.id);
    const quantity = exactQuantity(read.quantity + (earlier?.quantity ?? 0));
    const problem =
      quantityProblem(quantity, option) ?? currencyProblem(orderLineOf(option, quantity), currency);
    if (problem) return problem;
    const row = { ...read, from, isBySku };
    earlier?.rows.push(row);
    taken.set(option.id, { option, quantity, rows: earlier?.rows ?? [row] });
    return undefined;
  }
  const errors = named.flatMap(({ row, goods }): Problem | [] => {
    const problem = typeof goods === 'string' ? goods : take(row, goods);
    if (typeof problem !== 'string') return problem ?? [];
    const [code] = codesOf(row);
    return { code: 'not_taken', row: row.row, message: `${code ? `${code}: ` : ''}${problem}.` };
  });
  return { taken: [...taken.values()], errors };
}
