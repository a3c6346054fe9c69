import { getFirstSteps } from '@varia/core/contract/administration.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { loadCompany } from '../../office/company/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';

export async function findFirstSteps(queries: Queries): Promise<OutputOf<typeof getFirstSteps>> {
  const found = await queries
    .selectNoFrom((all) => [
      all
        .exists(
          all
            .selectFrom('currency')
            .select('id')
            .where((eb) => eb.or([eb('version', '>', 1), eb('isBase', '=', 0)])),
        )
        .as('currency'),
      all.exists(all.selectFrom('product').select('id')).as('products'),
      all
        .exists(
          all
            .selectFrom('variation')
            .innerJoin('product', 'product.id', 'productId')
            .select('productId')
            .where('product.status', '=', 'active')
            .where('price', 'is not', null),
        )
        .as('offered'),
      all.exists(all.selectFrom('productImage').select('productId')).as('pictures'),
      all.exists(all.selectFrom('variation').select('id').where('packing', 'is not', null)).as('packing'),
      all.exists(all.selectFrom('savedOrder').select('id')).as('order'),
    ])
    .executeTakeFirstOrThrow();
  return {
    company: (await loadCompany(queries)).name !== '',
    // Whoever has added products without touching the currency was content with it.
    currency: Boolean(found.currency || found.products),
    products: Boolean(found.products),
    offered: Boolean(found.offered),
    pictures: Boolean(found.pictures),
    packing: Boolean(found.packing),
    order: Boolean(found.order),
  };
}
