import { tidyRows } from '@varia/core/catalogue/price-rows.ts';
import { agreedKey, currencies } from '@varia/core/contract/lookups.ts';
import type { RowOf, StoredRecord } from '@varia/core/platform/api/resource.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { exchange, hasRate, restated, roundedRate } from '@varia/core/platform/money/exchange.ts';
import { isoDigits } from '@varia/core/platform/money/iso-digits.ts';
import { Big } from 'big.js';
import { defineLookup, type Lookup, type Use } from '../../catalogue/lookups/lookup.ts';
import { productsUsing, usedWhere } from '../../catalogue/lookups/uses.ts';
import { applyRevisions } from '../../catalogue/products/apply-revisions.ts';
import { shownInVariations } from '../../catalogue/stored/change-rules.ts';
import { productIdsWith } from '../../catalogue/stored/users.ts';
import { loadStoredVariations, revisedVariation } from '../../catalogue/stored/variations.ts';
import { losesValue, valueOf } from '../../platform/changes/feed-entries.ts';
import { recordMerges } from '../../platform/changes/merges.ts';
import type { Write } from '../../platform/changes/store.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { updateRecord } from '../../platform/records/edit.ts';
import type { RecordKind } from '../../platform/records/kind.ts';
import { loadAllRecords } from '../../platform/records/rows.ts';
import { customerLookup } from '../customers/customer-lookup.ts';
import { sql } from 'kysely';

export type Currency = RowOf<typeof currencies>;

/** A use by records that have a `currency`. */
export const usedAsCurrency = <Other extends StoredRecord & { currency: string | null }>(
  other: RecordKind<Other>,
) =>
  usedWhere(
    other,
    ({ code }: Currency) => sql`currency = ${code}`,
    (_user, _from, into) => ({ currency: into.code }),
  );

/** Where both currencies have a row for one break, the remaining currency's comes last, and so stays. */
const remainingLast = <Row extends { currency: string }>(rows: Row[], from: string, into: string): Row[] => [
  ...rows.filter(({ currency }) => currency === from).map((row) => ({ ...row, currency: into })),
  ...rows.filter(({ currency }) => currency !== from),
];

/** Only currencies that are worth the same are merged, so amounts keep their figures. */
const ownUses: Use<Currency>[] = [
  {
    users: productsUsing('currency'),
    async move(write, from, into) {
      const stored = await loadStoredVariations(
        write.queries,
        'productId',
        await productIdsWith(write.queries, 'currency', from.id),
      );
      const moved = (code: string) => (code === from.code ? into.code : code);
      const variations = stored.map((variation) =>
        revisedVariation(variation, {
          currency: moved(variation.record.currency),
          costCurrency: moved(variation.record.costCurrency),
          priceRows: tidyRows(remainingLast(variation.record.priceRows, from.code, into.code)),
        }),
      );
      await applyRevisions(write, { variations });
      await recordMerges(write.queries, 'currencyCode', [[from.code, into.code]]);
    },
  },
  usedWhere(
    customerLookup,
    ({ code }: Currency) => sql`(currency = ${code} or exists (
      select 1 from "agreedPrice" where "agreedPrice".currency = ${code} and "customerId" = customer.id
    ))`,
    ({ currency, agreedPrices }, from, into) => ({
      currency: currency === from.code ? into.code : currency,
      agreedPrices: [
        ...new Map(
          remainingLast(agreedPrices, from.code, into.code).map((agreed) => [agreedKey(agreed), agreed]),
        ).values(),
      ],
    }),
  ),
];

const currencyKind: RecordKind<Currency> = {
  resource: currencies,
  table: 'currency',
  rules: {
    needs: ['editsPrices'],
    feed: [
      // A new rate changes no event, and comes every day.
      (feed, changes) => shownInVariations('currency')(feed, changes.filter(losesValue('digits'))),
      // An agreed price has its currency's digits.
      async (feed, changes) => {
        for (const { after } of changes.filter(losesValue('digits')))
          await feed.move(
            'customer',
            sql`select "customerId" as id from "agreedPrice" where currency = ${valueOf(after, 'code')}`,
          );
      },
    ],
  },
  aliasesOf: ({ code }) => [code],
  unique: { code: 'code' },
};

/** Every other rate is restated in the new base, so that no converted price changes. */
async function rebase(write: Write, base: Currency, before: Currency | null): Promise<void> {
  if (!base.isBase || before?.isBase) return;
  for (const other of await loadAllRecords(write.queries, currencyKind)) {
    if (other.id === base.id) continue;
    await updateRecord(write, currencyKind, other, {
      isBase: false,
      ...restated(other, before ?? { rate: null }),
      rateDate: other.rateDate ?? before?.rateDate,
    });
  }
}

/** Whichever of the two has been changed is the rate. */
function ratesAsEntered(
  { rate, perBase }: Currency,
  before: Currency | null,
): Pick<Currency, 'rate' | 'perBase'> {
  if (perBase === null) return { rate, perBase };
  if (Number(roundedRate({ rate: null, perBase })) > 999_999_999)
    throw invalidInput({ perBase: t('This is too small for a rate') });
  if (rate === null || rate === before?.rate) return { rate: null, perBase };
  if (perBase === before?.perBase) return { rate, perBase: null };
  throw invalidInput({ perBase: t('Give the rate one way round only') });
}

const hasSameRate = (a: Pick<Currency, 'rate' | 'perBase'>, b: Currency | null) =>
  a.rate === b?.rate && a.perBase === b.perBase;

/** `otherUses` are those of the layers above this one. A code that is in use anywhere cannot be changed. */
export function currencyLookup(otherUses: Use<Currency>[]): Lookup<Currency> {
  const uses = [...ownUses, ...otherUses];
  return defineLookup({
    ...currencyKind,
    defaultsFor: async (_queries, { code }) => (code === undefined ? {} : { digits: isoDigits(code) }),
    parts: [{ load: async (_queries, entries) => entries, save: rebase }],
    async prepare(queries, entry, before) {
      if (before?.isBase && !entry.isBase)
        throw invalidInput({ isBase: t('Make another currency the base instead') });
      if (
        entry.isBase &&
        !before?.isBase &&
        (!before ||
          !hasRate(before) ||
          !hasSameRate(ratesAsEntered(entry, before), before) ||
          entry.status !== 'active')
      )
        throw invalidInput({
          isBase: t('Save it with its rate first, so that the other rates can be worked out'),
        });
      for (const use of before && before.code !== entry.code ? uses : []) {
        if (before && (await use.users(queries, before)).names.length > 0)
          throw invalidInput({
            code: t(
              'Prices are in this currency. Add the other one, and merge this into it if they were meant to be',
            ),
          });
      }
      if (entry.isBase) return { ...entry, rate: '1', perBase: null, rateDate: null };
      const rates = ratesAsEntered(entry, before);
      if (!hasRate(rates)) return { ...entry, ...rates, rateDate: null };
      const isDateStale = !hasSameRate(rates, before) && entry.rateDate === before?.rateDate;
      return { ...entry, ...rates, rateDate: isDateStale ? today() : (entry.rateDate ?? today()) };
    },
    whyKept: async (_queries, { isBase }) =>
      isBase ? t('This is the base currency. Make another the base first.') : null,
    whyApart: (from, into) =>
      exchange(new Big(1), from, into)?.eq(1)
        ? null
        : t(
            'Amounts keep their figures in a merge, so {from} and {into} must have the same exchange rate. If they are one currency, give them that first.',
            { from: from.code, into: into.code },
          ),
    uses,
  });
}
