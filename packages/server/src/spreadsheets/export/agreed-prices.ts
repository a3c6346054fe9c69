import { exportAgreedPrices } from '@varia/core/contract/prices.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { loadRecord } from '../../platform/records/rows.ts';
import { customerLookup } from '../../pricing/customers/customer-lookup.ts';
import { writeSpreadsheet } from './spreadsheet.ts';

export async function writeAgreedPriceSheet(
  { id, format }: ParsedInputOf<typeof exportAgreedPrices>,
  { database }: TaskContext,
) {
  const { code, agreedPrices, names } = await database.read(async (queries) => {
    const customer = await loadRecord(queries, customerLookup, id);
    const ids = await queries
      .selectFrom('agreedPrice')
      .select('variationId')
      .where('customerId', '=', id)
      .execute();
    const variations = await loadVariations(
      queries,
      'variation.id',
      ids.map(({ variationId }) => variationId),
    );
    return { ...customer, names: new Map(variations.map(({ sku, name }) => [sku, name])) };
  });
  const rows = agreedPrices.map(({ sku, minQuantity, price, currency }) => [
    sku,
    names.get(sku) ?? null,
    minQuantity ?? null,
    Number(price),
    currency,
  ]);
  const file = await writeSpreadsheet(
    { name: 'Agreed prices', headers: ['SKU', 'Product name', 'From quantity', 'Price', 'Currency'], rows },
    format,
  );
  return { ...file, name: `Agreed prices ${code}` };
}
