import type { AttributeValues } from '@varia/core/catalogue/attributes.ts';
import type { Lookup } from '../catalogue/lookups/lookup.ts';
import { segmentLookup, sourceLookup, supplierLookup, tagLookup } from '../catalogue/lookups/simple.ts';
import { templateLookup } from '../catalogue/lookups/templates.ts';
import type { Plan } from '../catalogue/plan/plan.ts';
import { applyRevisions } from '../catalogue/products/apply-revisions.ts';
import type { Write } from '../platform/changes/store.ts';
import { mustGet } from '../platform/db/rows.ts';
import { addRecord } from '../platform/records/edit.ts';
import type { DemoProduct } from './demo-catalogue.ts';

/* Who makes the demo's products, and what else staff know of them. The firms are made up. */

const supplier = (name: string, address: string, leadTimeDays: number) => ({
  name,
  address,
  leadTimeDays,
  contacts: [
    { name: 'Export desk', email: `export@${name.split(' ')[0]?.toLowerCase()}.example`, phone: '' },
  ],
});

const SUPPLIERS = [
  supplier('Riverbend Woodworks', 'Binh Duong, Vietnam', 60),
  supplier('Halcyon Upholstery', 'Dong Nai, Vietnam', 45),
  supplier('Lanternfield Metalcraft', 'Moradabad, India', 50),
  supplier('Kilnhouse Ceramics', 'Lampang, Thailand', 35),
];

/** By top category: the supplier's place in the list above, the template, and the HS code. */
const RANGES = new Map<string, [supplier: number, template: string, hsCode: string]>([
  ['Seating', [1, 'Furniture', '9401.61']],
  ['Tables', [0, 'Furniture', '9403.60']],
  ['Storage', [0, 'Furniture', '9403.60']],
  ['Bedroom', [0, 'Furniture', '9403.50']],
  ['Lighting', [2, 'Lighting', '9405.29']],
  ['Homeware', [3, 'Homeware', '6913.90']],
]);

const choices = (...names: string[]) => names.map((name, index) => ({ id: `c${index}`, name }));

function templatesOf(plan: Plan) {
  const idOf = (rows: { id: number; name: string }[], wanted: string) =>
    rows.find(({ name }) => name === wanted)?.id;
  const typeIds = (...names: string[]) => names.map((name) => idOf(plan.lookups.variationType, name));
  const seating = idOf(plan.lookups.category, 'Seating');
  return [
    {
      name: 'Furniture',
      typeIds: typeIds('Finish', 'Size'),
      attributes: [
        {
          id: 'assembly',
          name: 'Assembly',
          kind: 'choice',
          isRequired: true,
          choices: choices('Assembled', 'Legs to fit', 'Flat-packed'),
        },
        { id: 'contract', name: 'For contract use', kind: 'yesNo' },
        {
          id: 'seatHeight',
          name: 'Seat height',
          kind: 'number',
          unit: 'cm',
          isRequired: true,
          categoryId: seating,
        },
      ],
    },
    {
      name: 'Lighting',
      typeIds: typeIds('Metal', 'Plug'),
      attributes: [
        {
          id: 'socket',
          name: 'Socket',
          kind: 'choice',
          isRequired: true,
          choices: choices('E14', 'E27', 'GU10'),
        },
        { id: 'power', name: 'Maximum power', kind: 'number', unit: 'W' },
        { id: 'marks', name: 'Approvals', kind: 'choices', choices: choices('CE', 'UKCA', 'UL') },
      ],
    },
    {
      name: 'Homeware',
      typeIds: typeIds('Glaze', 'Size'),
      attributes: [
        { id: 'care', name: 'Care', kind: 'text' },
        { id: 'launch', name: 'In the range since', kind: 'date' },
      ],
    },
  ];
}

function attributesOf(template: string, { name, category }: DemoProduct, index: number): AttributeValues {
  if (template === 'Lighting') return { socket: 'E27', power: 40, marks: ['CE', 'UKCA', 'UL'] };
  if (template === 'Homeware') return { care: 'Wipe with a damp cloth', launch: '2025-03-01' };
  const seatHeight = name.includes('bar') ? 65 : category[1] === 'Dining chairs' ? 46 : 42;
  return {
    assembly: category[0] === 'Seating' ? 'Assembled' : 'Legs to fit',
    contract: index % 3 === 0,
    ...(category[0] === 'Seating' && { seatHeight }),
  };
}

/** Every ninth product is left without its HS code, so that completeness has something to show. */
export async function organise(write: Write, plan: Plan, demo: readonly DemoProduct[]): Promise<void> {
  async function add(lookup: Lookup, entries: (string | { name: string })[]) {
    const ids = new Map<string, number>();
    for (const entry of entries) {
      const { id, name } = await addRecord(
        write,
        lookup,
        typeof entry === 'string' ? { name: entry } : entry,
      );
      ids.set(name, id);
    }
    return (name = '') => mustGet(ids, name);
  }
  const supplierId = await add(supplierLookup, SUPPLIERS);
  const templateId = await add(templateLookup, templatesOf(plan));
  const tagId = await add(tagLookup, ['Bestseller', 'New this season', 'Sample in showroom']);
  const segmentId = await add(segmentLookup, ['Indoor', 'Contract', 'Garden']);
  const sourceId = await add(sourceLookup, ['Own design', 'Buyer’s design', 'Supplier’s range']);

  const byCode = new Map(demo.map((product) => [product.code, product]));
  const products = plan.products.map(({ id, after: before }, index) => {
    const product = mustGet(byCode, before.code);
    const [place, template, hsCode] = mustGet(RANGES, product.category[0] ?? '');
    const attributes = attributesOf(template, product, index);
    const after = {
      ...before,
      attributes,
      templateId: templateId(template),
      supplierId: supplierId(SUPPLIERS[place]?.name),
      countryOfOrigin: SUPPLIERS[place]?.address.split(', ')[1] ?? null,
      hsCode: index % 9 === 8 ? null : hsCode,
      segmentId: segmentId(
        product.category[1] === 'Planters' ? 'Garden' : attributes.contract ? 'Contract' : 'Indoor',
      ),
      sourceId: sourceId(
        product.isExclusive ? 'Buyer’s design' : template === 'Homeware' ? 'Supplier’s range' : 'Own design',
      ),
      tagIds: [
        index % 5 === 0 && 'Bestseller',
        index % 7 === 3 && 'New this season',
        index % 4 === 0 && 'Sample in showroom',
      ].flatMap((name) => (name ? tagId(name) : [])),
    };
    return { id, before, after };
  });
  await applyRevisions(write, { products });
}
