import type { FileDescription } from '@varia/core/contract/imports.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { hyphenKey } from '../../catalogue/plan/hyphens.ts';
import type { Plan } from '../../catalogue/plan/plan.ts';
import type { Problem } from '../../catalogue/plan/problems.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { Reading } from '../read/read-file.ts';
import { whoseSheet } from '../read/remembered.ts';

/* A plan that has no errors may still be wrong as a whole. These questions come before it is offered. */

/** Fewer namesakes than this share of the new products are taken for chance. */
const NAMESAKES = 1 / 3;

function askAboutNamesakes({ products }: Plan): Problem[] {
  const added = products.filter(({ before }) => before === null);
  const byName = groupBy(
    added.filter(({ after }) => after.typeIds.length === 0),
    ({ after }) => nameKey(after.name),
  );
  const namesakes = [...byName.values()].filter((group) => group.length > 1).flat();
  if (namesakes.length === 0 || namesakes.length < NAMESAKES * added.length) return [];
  const message = t(
    '{count} rows share their names with others, such as "{name}", and each would become a product of its own. If they are variations, say which column tells them apart.',
    { count: formatNumber(namesakes.length), name: namesakes[0]?.after.name },
  );
  return [
    {
      code: 'choose_grouping',
      message,
      flags: 'Say so with --column "HEADER=Option: Size", or with --separate that they are not.',
    },
  ];
}

/** The suppliers whose item numbers most of the new SKUs are, or one of them under the same name. */
async function likelySuppliers(
  queries: Queries,
  { variations, products }: Plan,
): Promise<FileDescription['suppliers']> {
  const stored = await queries
    .selectFrom('variation')
    .innerJoin('product', 'product.id', 'productId')
    .innerJoin('supplier', 'supplier.id', 'supplierId')
    .select(['supplier.id', 'supplier.name', 'supplierItemNumber', 'product.name as productName'])
    .where('supplierItemNumber', 'is not', null)
    .execute();
  if (stored.length === 0) return [];
  const names = new Map(products.map(({ id, after }) => [id, nameKey(after.name)]));
  const added = new Map(
    variations
      .filter(({ before }) => before === null)
      .map(({ after, productId }) => [hyphenKey(after.sku), names.get(productId)]),
  );
  const isNamesake = ({ supplierItemNumber, productName }: (typeof stored)[number]) =>
    added.get(hyphenKey(supplierItemNumber ?? '')) === nameKey(productName);
  const matches = groupBy(
    stored.filter(({ supplierItemNumber }) => added.has(hyphenKey(supplierItemNumber ?? ''))),
    ({ id }) => id,
  );
  return [...matches.values()].flatMap((own) =>
    own[0] && (own.length > added.size / 2 || own.some(isNamesake))
      ? { id: own[0].id, name: own[0].name }
      : [],
  );
}

export async function lastQuestions(
  queries: Queries,
  plan: Plan,
  { choices, file, doubts = [] }: Omit<Reading, 'rows' | 'table'>,
) {
  if (plan.products.every(({ before }) => before !== null)) return { questions: [], suppliers: [] };
  const isShops = file?.layout === 'shopify' || file?.layout === 'woocommerce';
  const has = (target: string) => file?.columns.some((column) => column.target === target);
  const suppliers =
    choices.supplier !== undefined || choices.afresh || has('Variation ID')
      ? []
      : await likelySuppliers(queries, plan);
  if (suppliers[0])
    return {
      questions: [whoseSheet(t('The new SKUs are item numbers of {name}.', { name: suppliers[0].name }))],
      suppliers,
    };
  const isSettled =
    isShops || choices.rowsAreProducts || has('Product code') || has('Parent') || doubts.length > 0;
  return { questions: isSettled ? doubts : askAboutNamesakes(plan), suppliers };
}
