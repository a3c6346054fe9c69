import {
  countCombinations,
  generate,
  restructure,
  type Combination,
  type Wanted,
} from '@varia/core/catalogue/combinations.ts';
import { identifyingFields, withoutIdentity } from '@varia/core/catalogue/product-fields.ts';
import { patternProblem, skuFrom } from '@varia/core/catalogue/sku-pattern.ts';
import type { variationTypes } from '@varia/core/contract/lookups.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { newVariation, type ProductDraft, type VariationDraft } from './product-draft.ts';

export type VariationType = RowOf<typeof variationTypes>;

export interface Choices extends Wanted {
  /** The combinations, by their ids joined, that the user has ticked or unticked. */
  ticks: Record<string, boolean | undefined>;
  pattern: string;
  copiesFigures: boolean;
  currency: string;
}

export const isTicked = (ticks: Choices['ticks'], { valueIds, state }: Combination) =>
  ticks[valueIds.join()] ?? state === 'new';

/** A new product's one variation gives way to the real ones, unless it has been given something of its own. */
export const isStandIn = (row: VariationDraft) =>
  row.id === undefined && row.valueIds.length === 0 && identifyingFields().every((name) => !row[name]);

/** The one that shares the most values. */
function nearest(valueIds: number[], siblings: readonly VariationDraft[]): VariationDraft | undefined {
  let best = siblings[0];
  let most = 0;
  for (const sibling of siblings) {
    const shared = sibling.valueIds.filter((id, place) => id === valueIds[place]).length;
    if (shared > most) [best, most] = [sibling, shared];
    if (most === valueIds.length - 1) break;
  }
  return best;
}

/** All that the generator shows and would do. `types` are the product's old and new ones. */
export function planVariations(draft: ProductDraft, types: readonly VariationType[], choices: Choices) {
  const values = new Map(types.flatMap((type) => type.values.map((value) => [value.id, { ...value, type }])));
  const typeOf = (id: number) => values.get(id)?.type.id;
  const count = countCombinations(choices.types);
  const tooMany = (number: number) =>
    t(
      'That makes {number} variations, and a product can have {variationsPerProduct}. Choose fewer values, or split the product.',
      { number: formatNumber(number), variationsPerProduct: formatNumber(limits.variationsPerProduct) },
    );
  if (count === 0) return { refusal: t('Choose at least one value of each type.') };
  if (count > limits.variationsPerProduct) return { refusal: tooMany(count) };

  const standIns = choices.types.length > 0 ? draft.variations.filter(isStandIn) : [];
  const current = draft.variations.filter((variation) => !standIns.includes(variation));
  const restructured = restructure({ variations: current, leftOut: draft.leftOut }, choices, typeOf);
  const siblings = [...restructured.variations.filter(({ status }) => status === 'active'), ...standIns];

  const skus = new Map<string, string>();
  function create(valueIds: number[], number: number): VariationDraft {
    const valueCodes = new Map(
      valueIds.map((id) => [nameKey(values.get(id)?.type.name ?? ''), values.get(id)?.code ?? '']),
    );
    const sku = skuFrom(choices.pattern, { code: draft.code.trim(), number, valueCodes });
    skus.set(valueIds.join(), sku);
    const model = (choices.copiesFigures ? nearest(valueIds, siblings) : undefined) ?? {};
    const own = { ...withoutIdentity(), imageId: null, id: undefined };
    const blank = newVariation(siblings[0]?.currency ?? choices.currency);
    return { ...blank, ...model, ...own, key: blank.key, sku, valueIds };
  }
  const result = generate(
    restructured,
    (combination) => isTicked(choices.ticks, combination),
    create,
    typeOf,
  );
  // One that was never saved has nothing to archive.
  const dropped = new Set(
    restructured.archived
      .map(({ index }) => result.variations[index])
      .filter((variation) => variation?.id === undefined),
  );
  const variations = result.variations.filter((variation) => !dropped.has(variation));
  if (variations.length > limits.variationsPerProduct) return { refusal: tooMany(variations.length) };

  const nameOf = (valueIds: number[]) => valueIds.map((id) => values.get(id)?.name).join(' · ');
  return {
    count,
    open: restructured.open,
    nameOf,
    skus,
    skuProblem: patternProblem(
      [...skus.values()],
      variations.slice(0, variations.length - skus.size).map(({ sku }) => sku),
    ),
    hasFigures: siblings.some(
      ({ price, cost, netWeightKg, lengthCm }) => price || cost || netWeightKg || lengthCm,
    ),
    losses: restructured.archived.map(({ index, into }) => {
      const { sku = '', valueIds = [] } = current[index] ?? {};
      return into === null
        ? t('{sku} ({values}) is archived', { sku, values: nameOf(valueIds) })
        : t('{sku} ({values}) merges into {other}, and is archived', {
            sku,
            values: nameOf(valueIds),
            other: current[into]?.sku,
          });
    }),
    changes: { typeIds: choices.types.map(({ id }) => id), leftOut: result.leftOut, variations },
  };
}
