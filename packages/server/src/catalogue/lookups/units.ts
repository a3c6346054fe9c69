import { units } from '@varia/core/contract/lookups.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { fitsDecimals } from '@varia/core/platform/money/quantities.ts';
import { catalogueRules } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { conflict, invalidInput } from '../../platform/errors/refusals.ts';
import { translatedNames } from '../../platform/records/translations.ts';
import { shownInVariations } from '../stored/change-rules.ts';
import { loadFractionalParts } from '../stored/units.ts';
import { productIdsWith } from '../stored/users.ts';
import { defineLookup, type Lookup } from './lookup.ts';
import { touchProducts, usedByProducts } from './uses.ts';

type Unit = RowOf<typeof units>;

/** A quantity with decimals that something holds, and what holds it. */
export interface Fraction {
  holder: string;
  sku: string;
  quantity: number;
}

type FindFractions = (queries: Queries, unitId: number) => Promise<Fraction[]>;

const inBundles: FindFractions = async (queries, unitId) =>
  (await loadFractionalParts(queries))
    .filter((part) => part.unitId === unitId)
    .map((part) => ({ ...part, holder: t('The bundle “{name}”', { name: part.name }) }));

/** `inDocuments` is the part that a higher layer knows. */
export function unitLookup(inDocuments: FindFractions): Lookup<Unit> {
  /** Why this unit's quantities cannot do with so few decimals, if so. */
  async function whyNeeded(queries: Queries, unit: Unit, decimals: number): Promise<string | undefined> {
    if (decimals >= unit.decimals) return undefined;
    const fractions = [...(await inBundles(queries, unit.id)), ...(await inDocuments(queries, unit.id))];
    const [first, ...others] = fractions.filter(({ quantity }) => !fitsDecimals(quantity, decimals));
    if (!first) return undefined;
    const has = t('{holder} has {quantity} {unit} of {sku}', {
      holder: first.holder,
      quantity: first.quantity,
      unit: unit.name,
      sku: first.sku,
    });
    return others.length > 0
      ? t('{has}, and {count, plural, one {# other line has} other {# other lines have}} too many as well', {
          has,
          count: others.length,
        })
      : has;
  }

  const ofProducts = usedByProducts('unit');
  return defineLookup<Unit>({
    resource: units,
    table: 'unit',
    rules: { ...catalogueRules, feed: [shownInVariations('unit')] },
    parts: [translatedNames('unit')],
    async prepare(queries, entry, before) {
      const reason = before && (await whyNeeded(queries, before, entry.decimals));
      if (reason) throw invalidInput({ decimals: t('These decimals are in use. {reason}', { reason }) });
      return entry;
    },
    follow: async ({ queries }, { id }) => touchProducts(queries, await productIdsWith(queries, 'unit', id)),
    async whyKept(queries, { id }) {
      const other = await queries
        .selectFrom('unit')
        .select('id')
        .where('id', '<>', id)
        .where('status', '=', 'active')
        .executeTakeFirst();
      return other ? null : t('Every product needs a unit, and this is the only one. Add another first.');
    },
    uses: [
      {
        users: (queries, unit) => ofProducts.users(queries, unit),
        async move(write, from, into, options) {
          const reason = await whyNeeded(write.queries, from, into.decimals);
          if (reason)
            throw conflict(
              'cannot_merge',
              t('{reason}. Give “{name}” more decimals first.', { reason, name: into.name }),
            );
          await ofProducts.move(write, from, into, options);
        },
      },
    ],
  });
}
