// A made-up catalogue of any size. Product i is the same in each, and has ten variations.

const list = (/** @type {string} */ text) => text.split(/\s+/);
const RANGES = list('Ab Bo Ca Du Ek Fa Gi Ho Il Ju Ka Lo Mi Nu Os Pa Ri So Tu Ve').flatMap((start) =>
  list('berg dal gren lund mark nes rud sund tun vall').map((end) => start + end),
);
const MATERIALS = list(
  'Acacia Ash Bamboo Beech Brass Cane Cedar Cherry Elm Granite Jute Larch Linen Mango Oak Rattan Slate Steel Teak Walnut',
);
const KINDS =
  list(`Basket Bed Bench Bookcase Bowl Cabinet Chair Chest Console Cot Cushion Desk Dresser Easel Footstool
  Headboard Ladder Lamp Lantern Mirror Ottoman Planter Pouf Rack Screen Shelf Sideboard Sofa Table Trolley`);
const COLOURS = list('Amber Black Blue Clay Cream Green Grey Indigo Moss Rose Smoke White');
const SIZES = ['Small', 'Large'];
export const VARIATIONS_PER_PRODUCT = 10;

/** @type {(items: string[], index: number, salt: number) => string} */
function pick(items, index, salt) {
  const mixed = Math.imul(index + 1, 0x9e3779b1 + 2 * salt * 7919) >>> 0;
  return items[(Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % items.length] ?? '';
}

/** @param {number} index */
export function productAt(index) {
  const material = pick(MATERIALS, index, 1);
  const kind = pick(KINDS, index, 2);
  const code = `BN-${String(index + 1).padStart(6, '0')}`;
  const variations = Array.from({ length: VARIATIONS_PER_PRODUCT }, (_, position) => ({
    sku: `${code}-${String(position + 1).padStart(2, '0')}`,
    colour: COLOURS[(index + (position >> 1)) % COLOURS.length] ?? '',
    size: SIZES[position % 2] ?? '',
    price: `${20 + ((index * 37) % 1500) + position * 5}.50`,
  }));
  return { code, name: `${pick(RANGES, index, 3)} ${material} ${kind}`, material, kind, variations };
}

/** @param {ReturnType<typeof productAt>[]} products */
export function shopifyCsv(products) {
  const rows = products.flatMap(({ code, name, material, kind, variations }) =>
    variations.map(({ sku, colour, size, price }) =>
      [code, name, kind, material, 'Colour', colour, 'Size', size, sku, price].join(),
    ),
  );
  return [
    'Handle,Title,Type,Material,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Price',
    ...rows,
  ].join('\n');
}
