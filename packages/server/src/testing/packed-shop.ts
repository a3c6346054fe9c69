import assert from 'node:assert/strict';
import { csv } from './installation.ts';
import { openShop } from './shop.ts';

/** Chairs that go in pairs, a table in two cartons, a mirror without packing, and a beam that passes no door. */
export async function openPackedShop(scope) {
  const shop = await openShop(scope);
  const { errors } = await shop.load(
    csv(
      'SKU,Product name,Status,Price,Cost,Net weight (kg),Pieces per carton,Carton length (cm),Carton width (cm),Carton height (cm),Carton tare (kg),Carton 2 length (cm),Carton 2 width (cm),Carton 2 height (cm),Carton 2 tare (kg)',
      'CHAIR,Chair,active,38.57,21.19,4,2,50,50,100,2,,,,',
      'TABLE,Table,active,411.13,203.17,40,,100,100,10,3,100,100,30,5',
      'MIRROR,Mirror,active,,,6,,,,,,,,,',
      'BEAM,Beam,active,90,,50,1,700,20,20,4,,,,',
    ),
  );
  assert.deepEqual(errors, []);
  const ids = Object.fromEntries((await shop.variations()).map(({ sku, id }) => [sku, id]));
  return { ...shop, ids };
}
