import { currencies } from '@varia/core/api/endpoints/lookups.ts';
import type { RowOf, StoredRecord } from '@varia/core/api/resource.ts';
import { today } from '@varia/core/formats/dates.ts';
import { isoDigits } from '@varia/core/pricing/iso-digits.ts';
import { Big } from 'big.js';
import { defineLookup, type Lookup, type Use } from '../../catalogue/lookups/lookup.ts';
import { productIdsWith, productsUsing, usedBy } from '../../catalogue/lookups/uses.ts';
import { applyRevisions } from '../../catalogue/products/apply-revisions.ts';
import { loadStoredVariations, revisedVariation } from '../../catalogue/stored/variations.ts';
import { recordMerges } from '../../platform/changes/merges.ts';
import type { Write } from '../../platform/changes/store.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { updateRecord } from '../../platform/records/edit.ts';
import type { RecordKind } from '../../platform/records/kind.ts';
import { loadAllRecords } from '../../platform/records/rows.ts';
import { customerLookup } from '../customers/customer-lookup.ts';

type Currency = RowOf<typeof currencies>;

/** A use by records that have a `currency`. */
export const usedAsCurrency = <Other extends StoredRecord & { currency: string | null }>(
  other: RecordKind<Other>,
) =>
  usedBy(other, ({ currency }, from: Currency, into) =>
    currency === from.code ? { currency: into.code } : null,
  );

/** A merge mends a currency that was entered under the wrong code, so amounts keep their figures. */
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
        }),
      );
      await applyRevisions(write, { variations });
      await recordMerges(write.queries, 'currencyCode', [[from.code, into.code]]);
    },
  },
  usedBy(customerLookup, ({ currency, agreedPrices }, from: Currency, into) => {
    if (![currency, ...agreedPrices.map((agreed) => agreed.currency)].includes(from.code)) return null;
    return {
      currency: currency === from.code ? into.code : currency,
      agreedPrices: agreedPrices.map((agreed) =>
        agreed.currency === from.code ? { ...agreed, currency: into.code } : agreed,
      ),
    };
  }),
];

const currencyKind: RecordKind<Currency> = {
  resource: currencies,
  table: 'currency',
  aliasesOf: ({ code }) => [code],
  unique: { code: 'code' },
};

/** Every other rate is restated in the new base, so that no converted price changes. */
async function rebase(write: Write, base: Currency, before: Currency | null): Promise<void> {
  if (!base.isBase || before?.isBase) return;
  for (const other of await loadAllRecords(write.queries, currencyKind)) {
    if (other.id === base.id) continue;
    const rate = other.rate && before?.rate && new Big(other.rate).div(before.rate).round(14).toFixed();
    await updateRecord(write, currencyKind, other, {
      isBase: false,
      rate: rate && Number(rate) > 0 ? rate : null,
      rateDate: other.rateDate ?? before?.rateDate,
    });
  }
}

/** `otherUses` are those of the layers above this one. A code that is in use anywhere cannot be changed. */
export function currencyLookup(otherUses: Use<Currency>[]): Lookup<Currency> {
  const uses = [...ownUses, ...otherUses];
  return defineLookup({
    ...currencyKind,
    defaultsFor: async (_queries, { code }) => (code === undefined ? {} : { digits: isoDigits(code) }),
    parts: [{ load: async (_queries, entries) => entries, save: rebase }],
    async prepare(queries, entry, before) {
      if (before?.isBase && !entry.isBase)
        throw invalidInput({ isBase: 'Make another currency the base instead' });
      if (
        entry.isBase &&
        !before?.isBase &&
        (!before?.rate || before.rate !== entry.rate || entry.status !== 'active')
      )
        throw invalidInput({
          isBase: 'Save it with its rate first, so that the other rates can be worked out',
        });
      for (const use of before && before.code !== entry.code ? uses : []) {
        if (before && (await use.users(queries, before)).names.length > 0)
          throw invalidInput({
            code: 'Prices are in this currency. Add the other one, and merge this into it if they were meant to be',
          });
      }
      if (entry.isBase) return { ...entry, rate: '1', rateDate: null };
      if (entry.rate === null) return { ...entry, rateDate: null };
      const isDateStale = entry.rate !== before?.rate && entry.rateDate === before?.rateDate;
      return { ...entry, rateDate: isDateStale ? today() : (entry.rateDate ?? today()) };
    },
    whyKept: async (_queries, { isBase }) =>
      isBase ? 'This is the base currency. Make another the base first.' : null,
    uses,
  });
}
