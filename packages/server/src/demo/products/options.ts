/** Length, width and height. */
export type Dimensions = [number, number, number];

interface Value {
  code: string;
  swatch?: string;
  priceFactor?: number;
  weightFactor?: number;
}

/** A value as one product offers it, with its effect on that product. */
export interface Choice extends Value {
  name: string;
  stretch?: Dimensions;
}

export interface Option {
  typeName: string;
  choices: Choice[];
}

const finishes = {
  Oak: { code: 'OAK', swatch: '#c6a277' },
  Ash: { code: 'ASH', swatch: '#dfc9a6', priceFactor: 0.95, weightFactor: 0.95 },
  Cherry: { code: 'CHE', swatch: '#a6714f', priceFactor: 1.12, weightFactor: 0.88 },
  Walnut: { code: 'WAL', swatch: '#74533f', priceFactor: 1.22, weightFactor: 0.9 },
  'Black oak': { code: 'BLO', swatch: '#363230', priceFactor: 1.08 },
};

const fabrics = {
  'Ivory bouclé': { code: 'IVO', swatch: '#e6decf', priceFactor: 1.12 },
  'Oat linen': { code: 'OAT', swatch: '#c8b9a0' },
  'Pebble wool': { code: 'PEB', swatch: '#9b9a96', priceFactor: 1.06 },
  'Ochre velvet': { code: 'OCH', swatch: '#bf944f', priceFactor: 1.15 },
  'Rust velvet': { code: 'RUS', swatch: '#a35f45', priceFactor: 1.15 },
  'Moss wool': { code: 'MOS', swatch: '#6d755b', priceFactor: 1.06 },
  'Denim linen': { code: 'DEN', swatch: '#5a728a' },
  'Charcoal wool': { code: 'CHA', swatch: '#4a4b4f', priceFactor: 1.06 },
};

const colours = {
  Chalk: { code: 'CHK', swatch: '#ece7dc' },
  Mustard: { code: 'MUS', swatch: '#d2a347' },
  Brick: { code: 'BRI', swatch: '#b15c46' },
  Sage: { code: 'SAG', swatch: '#93a48b' },
  Navy: { code: 'NAV', swatch: '#394b66' },
  Graphite: { code: 'GRA', swatch: '#404245' },
};

const glazes = {
  Milk: { code: 'MLK', swatch: '#ebe5d8' },
  Honey: { code: 'HON', swatch: '#cc9852' },
  Terracotta: { code: 'TER', swatch: '#bb6f4e', priceFactor: 0.92 },
  Celadon: { code: 'CEL', swatch: '#9bb7a7', priceFactor: 1.08 },
  Cobalt: { code: 'COB', swatch: '#3b5888', priceFactor: 1.12 },
};

const metals = {
  Brass: { code: 'BRS', swatch: '#cfa85c', priceFactor: 1.18, weightFactor: 1.06 },
  Copper: { code: 'COP', swatch: '#c5805c', priceFactor: 1.22, weightFactor: 1.08 },
  Nickel: { code: 'NIC', swatch: '#bcbcb8', priceFactor: 1.08 },
  'Black steel': { code: 'BST', swatch: '#38383a' },
};

const sizeValues = {
  Small: { code: 'S' },
  Standard: { code: 'STD' },
  Large: { code: 'L' },
  'Extra large': { code: 'XL' },
  Counter: { code: 'CTR' },
  Bar: { code: 'BAR' },
  '2-seat': { code: '2S' },
  '3-seat': { code: '3S' },
  '4-seat': { code: '4S' },
  Twin: { code: 'TW' },
  Full: { code: 'FL' },
  Queen: { code: 'QN' },
  King: { code: 'KG' },
};

const plugs = {
  'US plug': { code: 'US' },
  'EU plug': { code: 'EU' },
  'UK plug': { code: 'UK', priceFactor: 1.03 },
};

export const optionTypes = Object.entries({
  Finish: finishes,
  Fabric: fabrics,
  Colour: colours,
  Glaze: glazes,
  Metal: metals,
  Size: sizeValues,
  Plug: plugs,
}).map(([typeName, values]) => ({
  name: typeName,
  values: Object.entries<Value>(values).map(([name, { code, swatch }]) => ({
    name,
    code,
    swatch: swatch ?? null,
  })),
}));

function visibleOption<Name extends string>(typeName: string, values: Record<Name, Value>) {
  return (...names: Name[]): Option => ({
    typeName,
    choices: names.map((name) => ({ name, ...values[name] })),
  });
}

export const finish = visibleOption('Finish', finishes);
export const fabric = visibleOption('Fabric', fabrics);
export const colour = visibleOption('Colour', colours);
export const glaze = visibleOption('Glaze', glazes);
export const metal = visibleOption('Metal', metals);

export const plug: Option = {
  typeName: 'Plug',
  choices: Object.entries(plugs).map(([name, value]) => ({ name, ...value })),
};

type SizeName = keyof typeof sizeValues;

function sizeOption(...steps: [SizeName, Dimensions][]): Option {
  return {
    typeName: 'Size',
    choices: steps.map(([name, stretch]) => {
      // Furniture is mostly air, so weight and price grow more slowly than the space it takes.
      const volume = stretch[0] * stretch[1] * stretch[2];
      return {
        name,
        ...sizeValues[name],
        stretch,
        weightFactor: volume ** 0.85,
        priceFactor: volume ** 0.65,
      };
    }),
  };
}

const unchanged: Dimensions = [1, 1, 1];

export const sizes = {
  seat: sizeOption(['Standard', unchanged], ['Large', [1.12, 1.08, 1.03]]),
  stool: sizeOption(['Counter', unchanged], ['Bar', [1.04, 1.04, 1.15]]),
  sofa: sizeOption(['2-seat', [0.8, 1, 1]], ['3-seat', unchanged], ['4-seat', [1.25, 1, 1]]),
  bed: sizeOption(
    ['Twin', [0.66, 0.94, 1]],
    ['Full', [0.9, 0.94, 1]],
    ['Queen', unchanged],
    ['King', [1.25, 1, 1]],
  ),
  threeLengths: sizeOption(['Small', [0.8, 1, 1]], ['Standard', unchanged], ['Large', [1.2, 1, 1]]),
  fourLengths: sizeOption(
    ['Small', [0.8, 1, 1]],
    ['Standard', unchanged],
    ['Large', [1.2, 1, 1]],
    ['Extra large', [1.4, 1.05, 1]],
  ),
  threeTops: sizeOption(['Small', [0.82, 0.82, 1]], ['Standard', unchanged], ['Large', [1.2, 1.2, 1]]),
  threeScales: sizeOption(
    ['Small', [0.75, 0.75, 0.75]],
    ['Standard', unchanged],
    ['Large', [1.25, 1.25, 1.25]],
  ),
  fourScales: sizeOption(
    ['Small', [0.75, 0.75, 0.75]],
    ['Standard', unchanged],
    ['Large', [1.25, 1.25, 1.25]],
    ['Extra large', [1.5, 1.5, 1.5]],
  ),
};
