import { readFile } from 'node:fs/promises';
import { prepareImage, saveImages, type PreparedImage } from '../catalogue/images/store.ts';
import { applyPlan } from '../catalogue/plan/apply-plan.ts';
import { planRows } from '../catalogue/plan/plan-rows.ts';
import { type PlanProblems, describeProblem } from '../catalogue/plan/problems.ts';
import type { ProductRow } from '../catalogue/plan/rows.ts';
import { serverItself } from '../platform/callers/caller.ts';
import { type Author } from '../platform/changes/store.ts';
import type { Queries } from '../platform/db/dialect.ts';
import { mustGet } from '../platform/db/rows.ts';
import type { Installation } from '../platform/installation/installation.ts';
import { demoProducts, demoVariationTypes, pictureFileName, type DemoProduct } from './demo-catalogue.ts';
import { addCatalogues } from './demo-catalogues.ts';
import { addDocuments } from './demo-documents.ts';
import { addGroups } from './demo-groups.ts';
import { organise } from './demo-organisation.ts';
import { addPackingLookups } from './demo-packing.ts';
import { addDemoPrices } from './demo-prices.ts';
import { addAgreedPrices, addDemoCustomers, termsOf, type DemoCustomers } from './demo-trade.ts';
import { addGerman } from './german.ts';
import { describeMaterials, weightsOf } from './demo-materials.ts';
import { addOffer } from './demo-offer.ts';

const author: Author = { caller: serverItself, action: 'demoCatalogue' };

/** A product's pictures by their key. */
type Pictures = Map<string, PreparedImage>;

async function isEmpty(queries: Queries): Promise<boolean> {
  for (const table of [
    'product',
    'category',
    'material',
    'variationType',
    'image',
    'customer',
    'tag',
    'supplier',
    'segment',
    'source',
    'template',
    'cartonType',
    'partialCost',
    'packingStyle',
    'linkGroup',
    'catalogue',
  ] as const) {
    if (await queries.selectFrom(table).select('id').limit(1).executeTakeFirst()) return false;
  }
  return true;
}

async function preparePictures(
  installation: Installation,
  folder: URL,
  product: DemoProduct,
): Promise<Pictures> {
  const keys = new Set(product.variations.map(({ picture }) => picture));
  const prepared = [...keys].map(async (key) => {
    const content = await readFile(new URL(pictureFileName(product, key), folder));
    return [key, await prepareImage(installation, `${product.name} ${key}.webp`, content)] as const;
  });
  return new Map(await Promise.all(prepared));
}

function rowOf(
  product: DemoProduct,
  index: number,
  customers: DemoCustomers,
  packingOf: Awaited<ReturnType<typeof addPackingLookups>>,
  imageIdOf: (key: string) => number,
): ProductRow {
  const row = index + 1;
  const variations = product.variations.map((variation) => {
    const packing = packingOf(product, variation);
    const imageId = imageIdOf(variation.picture);
    return {
      ...variation,
      row,
      imageId,
      packing,
      ...weightsOf(product.materials, variation.netWeightKg, packing),
    };
  });
  return {
    ...product,
    ...termsOf(product, customers),
    row,
    categories: [product.category],
    variations,
    imageIds: [...new Set(variations.map(({ imageId }) => imageId))],
  };
}

/** Loads the demo as a file and its photographs would be, and only into an empty database. */
export async function loadDemo(
  installation: Installation,
  pictureFolder: URL,
  onStart: () => void,
): Promise<boolean> {
  const { database } = installation;
  if (!(await database.read(isEmpty))) return false;
  onStart();
  const products = demoProducts();
  const pictures = new Map<DemoProduct, Pictures>();
  for (const product of products)
    pictures.set(product, await preparePictures(installation, pictureFolder, product));

  return database.write(async (queries) => {
    if (!(await isEmpty(queries))) return false;
    const imageIds = await saveImages(
      queries,
      author,
      products.flatMap((product) => [...mustGet(pictures, product).values()]),
    );
    const customers = await addDemoCustomers(queries, author);
    const write = { queries, dialect: database.dialect, author };
    const packingOf = await addPackingLookups(write);
    const rows = products.map((product, index) =>
      rowOf(product, index, customers, packingOf, (key) =>
        mustGet(imageIds, mustGet(mustGet(pictures, product), key)),
      ),
    );

    const problems: PlanProblems = { warnings: [], errors: [], placeOf: String };
    const plan = await planRows(
      queries,
      { products: rows, variationTypes: demoVariationTypes, currency: 'USD' },
      problems,
    );
    if (problems.errors.length > 0) throw new Error(problems.errors.map(describeProblem).join('\n'));
    await applyPlan(write, plan);
    await organise(write, plan, products);
    await describeMaterials(write);
    await addDemoPrices(write, plan);
    await addAgreedPrices(queries, author, customers, plan);
    await addGerman(queries, database.dialect, author, customers.germanId, plan);
    await addDocuments(write, plan);
    await addCatalogues(write, plan, customers);
    await addOffer(write, customers);
    await addGroups(write);
    return true;
  });
}
