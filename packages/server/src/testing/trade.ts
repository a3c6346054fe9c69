import { reindexProducts } from '../catalogue/listing/reindex.ts';
import { addDemoCustomers } from '../demo/demo-trade.ts';
import { author, HEADER, importLines } from './installation.ts';

/** A chair for all, a sofa that is LINDEN's alone, a draft, an agreed price, and German names. */
export async function addTrade(database) {
  await importLines(
    database,
    `${HEADER},Type,Status,Cost per item,Variant Barcode`,
    'chair,Chair,Finish,Oak,Size,Small,CH-OAK,100,Seating,,61.25,4001',
    'chair,,,Ash,,Large,CH-ASH,0.125,,,,4002',
    'sofa,Sofa,Finish,Secret teak,,,SF-TEAK,900,Lounge,,,4002',
    'lamp,Lamp,,,,,LAMP,,Lighting,,,',
    'plan,Plan,,,,,PLAN,5,,draft,,',
  );
  await database.write(async (queries) => {
    const { germanId, idByCode } = await addDemoCustomers(queries, author);
    const idOf = async (table, column, value) =>
      (await queries.selectFrom(table).select('id').where(column, '=', value).executeTakeFirstOrThrow()).id;
    await queries
      .updateTable('product')
      .set({ isExclusive: 1, exclusiveCustomerId: idByCode.get('LINDEN') })
      .where('code', '=', 'sofa')
      .execute();
    const agreed = {
      customerId: idByCode.get('HARBOUR'),
      variationId: await idOf('variation', 'sku', 'CH-OAK'),
    };
    await queries
      .insertInto('agreedPrice')
      .values({ ...agreed, id: 'oak', price: 80e6, currency: 'USD' })
      .execute();
    const chairId = await idOf('product', 'code', 'chair');
    await queries
      .insertInto('translation')
      .values([
        { entity: 'product', entityId: chairId, languageId: germanId, name: 'Stuhl' },
        {
          entity: 'variationValue',
          entityId: await idOf('variationValue', 'name', 'Oak'),
          languageId: germanId,
          name: 'Eiche',
        },
      ])
      .execute();
    await reindexProducts(queries, database.dialect, [chairId, await idOf('product', 'code', 'sofa')]);
  });
}
