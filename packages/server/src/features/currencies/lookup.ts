import { currencies } from '@varia/core/api/endpoints/lookups.ts';
import type { RowOf } from '@varia/core/api/resource.ts';
import { today } from '@varia/core/formats/dates.ts';
import { isoDigits } from '@varia/core/money/iso-digits.ts';
import { Big } from 'big.js';
import { invalidInput } from '../../http/errors.ts';
import { bundleLookup } from '../bundles/lookup.ts';
import { catalogueLookup } from '../catalogues/lookup.ts';
import { recordMerges } from '../changes/merges.ts';
import type { Write } from '../changes/store.ts';
import { customerLookup } from '../customers/lookup.ts';
import type { Lookup, Use } from '../lookups/description.ts';
import { changeEntry } from '../lookups/edit.ts';
import { loadAllEntries } from '../lookups/entries.ts';
import { productIdsWith, productsUsing, usedByLookup } from '../lookups/uses.ts';
import { cartonTypeLookup, partialCostLookup } from '../packing/lookups.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { loadStoredVariations, revisedVariation } from '../variations/records.ts';

type Currency = RowOf<typeof currencies>;

const relabelled = ({ currency }: { currency: string | null }, from: Currency, into: Currency) =>
  currency === from.code ? { currency: into.code } : null;

/** A merge mends a currency that was entered under the wrong code, so amounts keep their figures. */
const uses: Use<Currency>[] = [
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
  usedByLookup(
    () => customerLookup,
    ({ currency, agreedPrices }, from: Currency, into) => {
      if (![currency, ...agreedPrices.map((agreed) => agreed.currency)].includes(from.code)) return null;
      return {
        currency: currency === from.code ? into.code : currency,
        agreedPrices: agreedPrices.map((agreed) =>
          agreed.currency === from.code ? { ...agreed, currency: into.code } : agreed,
        ),
      };
    },
  ),
  usedByLookup(() => cartonTypeLookup, relabelled),
  usedByLookup(() => partialCostLookup, relabelled),
  usedByLookup(() => bundleLookup, relabelled),
  usedByLookup(() => catalogueLookup, relabelled),
];

/** Every other rate is restated in the new base, so that no converted price changes. */
async function rebase(write: Write, base: Currency, before: Currency | null): Promise<void> {
  if (!base.isBase || before?.isBase) return;
  const unchecked = { ...currencyLookup, prepare: undefined };
  for (const other of await loadAllEntries(write.queries, currencyLookup)) {
    if (other.id === base.id) continue;
    const rate = other.rate && before?.rate && new Big(other.rate).div(before.rate).round(14).toFixed();
    await changeEntry(write, unchecked, other, {
      isBase: false,
      rate: rate && Number(rate) > 0 ? rate : null,
      rateDate: other.rateDate ?? before?.rateDate,
    });
  }
}

export const currencyLookup: Lookup<Currency> = {
  resource: currencies,
  table: 'currency',
  flags: ['isBase'],
  aliasesOf: ({ code }) => [code],
  unique: { code: 'code' },
  defaultsFor: ({ code }) => (code === undefined ? {} : { digits: isoDigits(code) }),
  related: { fields: [], load: async (_queries, entries) => entries, save: rebase },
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
};
