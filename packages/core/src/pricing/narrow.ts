import { isSameBarcode } from '../platform/search/barcode.ts';
import { nameKey } from '../platform/search/fold.ts';
import { searchTerms, searchText } from '../platform/search/terms.ts';
import type { VariationList } from './variation-list.ts';
import type { VariationOption } from './variation.ts';

/** The options that have, for each group of value ids, one of them. */
export function withValues<Option extends VariationOption>(
  options: readonly Option[],
  groups: readonly (readonly number[])[],
): Option[] {
  const chosen = groups.filter((group) => group.length > 0);
  return options.filter((option) =>
    chosen.every((group) => group.some((id) => option.valueIds.includes(id))),
  );
}

/** The options whose values, SKU or barcode hold every term. */
export function withTerms<Option extends VariationOption>(
  options: readonly Option[],
  terms: readonly string[],
): readonly Option[] {
  if (terms.length === 0) return options;
  return options.filter((option) => {
    const text = searchText([...Object.values(option.options), option.sku, option.barcode]);
    return terms.every((term) => text.includes(term));
  });
}

/**
 * The variations that a search and its value filters meant, out of a product that they found. Words that
 * name the product, or that no variation has (its category, say), narrow nothing.
 */
export function meantBySearch<Option extends VariationOption>(
  product: Pick<VariationList, 'name' | 'code' | 'variationTypes'>,
  all: readonly Option[],
  query: string,
  valueIds: readonly number[],
): readonly Option[] {
  const options = withValues(
    all,
    product.variationTypes.map((type) =>
      type.values.map(({ id }) => id).filter((id) => valueIds.includes(id)),
    ),
  );
  const key = nameKey(query);
  if (key === '' || key === nameKey(product.code)) return options;

  const exact = options.filter(({ sku, barcode }) => nameKey(sku) === key || isSameBarcode(barcode, query));
  if (exact.length > 0) return exact;

  const productText = searchText([product.name, product.code]);
  const terms = searchTerms(query).filter(
    (term) => !productText.includes(term) && withTerms(options, [term]).length > 0,
  );
  const matching = withTerms(options, terms);
  return matching.length > 0 ? matching : options;
}
