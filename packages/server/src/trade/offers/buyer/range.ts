import type { Image } from '@varia/core/catalogue/product.ts';
import type {
  getOfferedProduct,
  listOffered,
  lookUpOffered,
  readOrderForm,
} from '@varia/core/contract/buyer.ts';
import { BUYER_BASE, type OutputOf, type ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { LinkedOption } from '@varia/core/pricing/variation-list.ts';
import type { VariationOption } from '@varia/core/pricing/variation.ts';
import type { Link } from '../../../platform/callers/caller.ts';
import { countRows } from '../../../platform/db/count.ts';
import type { Dialect, Queries } from '../../../platform/db/dialect.ts';
import { notFound } from '../../../platform/errors/refusals.ts';
import { selectOnOffer } from '../../../pricing/offer/on-offer.ts';
import { findPresentation } from '../../../pricing/offer/presentation.ts';
import { scopeOfLink, selectLinkVariations, type Scope } from '../../../pricing/variation-lists/scope.ts';
import { findVariationLists, pickableTexts } from '../../../pricing/variation-lists/store.ts';
import { findPickable } from '../../bundles/options.ts';
import { type BuyerRow, takeRows } from '../../buyer-files/take-rows.ts';
import { remarksOf, understoodLine } from '../../buyer-files/understood-line.ts';
import { ambiguousIn, byRow, describeProblem, type Problems } from '../../../catalogue/plan/problems.ts';
import { valueIdsOf, loadValues, translateValues } from '../../../catalogue/stored/values.ts';
import { searchTerms, searchText } from '@varia/core/platform/search/terms.ts';
import { selectInBatches } from '../../../platform/db/batches.ts';
import { mustGet } from '../../../platform/db/rows.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { imageAddresses } from '../../../platform/files/image-addresses.ts';

/* An offer's range, as its buyer sees it. */

const NO_VALUE = 0;

/** An image's address ends in the name that its file had, which may be a supplier's. A buyer gets its id alone. */
export function shownImage({ thumbnail, large }: Image): Image {
  const shown = (address: string) => BUYER_BASE + address.replace(/_.*/s, '');
  return { thumbnail: shown(thumbnail), large: shown(large) };
}

const withImage = <Pictured extends { image: Image | null }>(pictured: Pictured): Pictured => ({
  ...pictured,
  image: pictured.image && shownImage(pictured.image),
});

const shownOption = <Option extends VariationOption>(option: Option): Option => ({
  ...withImage(option),
  erpId: null,
});

const shownLinked = (option: LinkedOption) => ({
  ...shownOption(option),
  product: withImage({ ...option.product, image: option.image ?? option.product.image }),
});

/** Gives the test of whether a picture may be shown. One of nothing but variations that are not on offer may not. */
async function loadPictureTest(queries: Queries, link: Link, productIds: number[]) {
  const rows = await selectInBatches(productIds, (ids) =>
    queries
      .selectFrom('variation')
      .innerJoin('image', 'image.id', 'imageId')
      .leftJoin('offerPrice', (join) =>
        join.onRef('variationId', '=', 'variation.id').on('offerId', '=', link.id),
      )
      .select(['fileName', 'offerId'])
      .where('productId', 'in', ids)
      .where('variation.status', '=', 'active'),
  );
  const users = groupBy(rows, ({ fileName }) => imageAddresses(fileName).large);
  return ({ large }: Image) => users.get(large)?.some(({ offerId }) => offerId !== null) ?? true;
}

function withShownCover<Product extends { image: Image | null }>(
  product: Product,
  options: readonly VariationOption[],
  mayShow: (image: Image) => boolean,
): Product {
  const isShown = !product.image || mayShow(product.image);
  return withImage(
    isShown ? product : { ...product, image: options.find(({ image }) => image)?.image ?? null },
  );
}

export const notOnLink = () => notFound(t('This is not part of your link.'), t('Reload the page.'));

/**
 * The index has the words of all a product's variations. Where some of them are not on offer, the search has to find its
 * words without those.
 */
async function withoutStrayMatches(queries: Queries, link: Link, scope: Scope, q: string): Promise<Scope> {
  const { audience } = scope;
  const terms = searchTerms(q);
  if (!audience.range || terms.length === 0) return scope;
  const offered = selectLinkVariations(queries, link.id);
  const others = await queries
    .selectFrom('variation')
    .select(['productId', 'valueIds', 'searchText'])
    .where('status', '=', 'active')
    .where('productId', 'in', offered.select('productId'))
    .where('id', 'not in', offered.select('variationId'))
    .execute();
  const values = await translateValues(queries, audience.languageId, await loadValues(queries, others));
  const wordsOf = (row: (typeof others)[number]) =>
    row.searchText + searchText(valueIdsOf(row).map((id) => mustGet(values, id).name));
  const doubtful = others.filter((row) => terms.some((term) => wordsOf(row).includes(term)));
  const stray = new Set(doubtful.map(({ productId }) => productId));
  const rows = await selectInBatches(stray, (ids) =>
    offered.select(['id', 'productId', 'valueIds', 'searchText']).where('productId', 'in', ids),
  );
  const texts = await pickableTexts(queries, rows, scope);
  for (const { id, productId } of rows)
    if (terms.every((term) => texts.get(id)?.includes(term))) stray.delete(productId);
  const productIds = audience.range.productIds.filter((id) => !stray.has(id));
  return { ...scope, audience: { ...audience, range: { ...audience.range, productIds } } };
}

export async function findOffered(
  queries: Queries,
  link: Link,
  input: ParsedInputOf<typeof listOffered>,
  dialect: Dialect,
): Promise<OutputOf<typeof listOffered>> {
  const scope = await scopeOfLink(queries, link, input.language);
  const [numbered] = input.q.trim()
    ? (await findPickable(queries, [{ buyerItem: input.q }], scope)).options
    : [];
  const q = numbered?.sku ?? input.q;
  const searched = await withoutStrayMatches(queries, link, scope, q);
  // The filters go by product, and so would name and find the values of variations that are not on offer.
  const combinations = await selectLinkVariations(queries, link.id).select('valueIds').distinct().execute();
  const offered = new Set(combinations.flatMap(valueIdsOf));
  const value = input.value.map((id) => (offered.has(id) ? id : NO_VALUE));
  const { items, total, facets } = await findVariationLists(
    queries,
    { ...input, q, value },
    searched,
    dialect,
  );
  const mayShow = await loadPictureTest(
    queries,
    link,
    items.map(({ id }) => id),
  );
  return {
    items: items.map((item) => ({
      ...withShownCover(item, item.variationDetailOptions, mayShow),
      variationDetailOptions: item.variationDetailOptions.map(shownOption),
    })),
    total,
    facets: facets && {
      ...facets,
      variationTypes: facets.variationTypes
        .map((type) => ({ ...type, values: type.values.filter(({ id }) => offered.has(id)) }))
        .filter(({ values }) => values.length > 0),
    },
  };
}

export async function lookUpInRange(
  queries: Queries,
  link: Link,
  { references, language }: ParsedInputOf<typeof lookUpOffered>,
): Promise<OutputOf<typeof lookUpOffered>> {
  const { options, shared } = await findPickable(
    queries,
    references.map(({ erpId: _erpId, ...reference }) => reference),
    await scopeOfLink(queries, link, language),
  );
  return {
    options: options.map((option) => option && shownLinked(option)),
    shared: shared.map((each) => ({ ...each, options: each.options.map(shownLinked) })),
  };
}

export async function findOfferedProduct(
  queries: Queries,
  link: Link,
  { id, language }: ParsedInputOf<typeof getOfferedProduct>,
): Promise<OutputOf<typeof getOfferedProduct>> {
  const { audience } = await scopeOfLink(queries, link, language);
  if ((await countRows(selectOnOffer(queries, [id], audience))) === 0) throw notOnLink();
  const product = await findPresentation(queries, { id }, audience);
  const mayShow = await loadPictureTest(queries, link, [id]);
  return {
    ...withShownCover(product, product.variationDetailOptions, mayShow),
    images: product.images.filter(mayShow).map(shownImage),
    variationDetailOptions: product.variationDetailOptions.map(shownOption),
  };
}

export async function takeOrderForm(
  queries: Queries,
  link: Link,
  { language }: ParsedInputOf<typeof readOrderForm>,
  { rows, problems }: { rows: BuyerRow[]; problems: Problems },
): Promise<OutputOf<typeof readOrderForm>> {
  const { taken, errors } = await takeRows(
    queries,
    rows,
    await scopeOfLink(queries, link, language),
    link.currency,
  );
  return {
    lines: taken.map(({ option, quantity }) => ({ option: shownLinked(option), quantity })),
    problems: byRow([...problems.errors, ...errors]).map(describeProblem),
    ambiguous: ambiguousIn(errors),
    remarks: [...remarksOf(taken.map(understoodLine)), ...problems.warnings.map(describeProblem)],
  };
}
