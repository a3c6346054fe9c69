import { bedroom } from './products/bedroom.ts';
import type { Design } from './products/design.ts';
import { homeware } from './products/homeware.ts';
import { lighting } from './products/lighting.ts';
import { type Choice, optionTypes } from './products/options.ts';
import { seating } from './products/seating.ts';
import { storage } from './products/storage.ts';
import { tables } from './products/tables.ts';

interface DemoValue {
  name: string;
  code: string;
  swatch: string | null;
}

export interface DemoVariationType {
  name: string;
  values: DemoValue[];
}

interface DemoVariation {
  sku: string;
  barcode: string;
  erpId: string;
  /** Value names, in the order of the product's `typeNames`. */
  values: string[];
  price: string;
  cost: string;
  lengthCm: number;
  widthCm: number;
  heightCm: number;
  netWeightKg: number;
  /** What it looks like, such as `walnut`. Variations that look alike share a picture. */
  picture: string;
}

export interface DemoProduct {
  code: string;
  name: string;
  description: string;
  status: 'active' | 'draft' | 'archived';
  isExclusive: boolean;
  category: string[];
  materials: string[];
  typeNames: string[];
  variations: DemoVariation[];
}

export const demoVariationTypes: DemoVariationType[] = optionTypes;

export function demoProducts(): DemoProduct[] {
  return [...seating, ...tables, ...storage, ...bedroom, ...lighting, ...homeware].map(toProduct);
}

function toProduct(design: Design, index: number): DemoProduct {
  const combinations = design.options.reduce<Choice[][]>(
    (partial, option) => partial.flatMap((chosen) => option.choices.map((choice) => [...chosen, choice])),
    [[]],
  );
  const costShare = 0.52 + (index % 7) * 0.02;
  return {
    code: design.code,
    name: design.name,
    description: design.description,
    status: design.status ?? 'active',
    isExclusive: design.isExclusive ?? false,
    category: design.category,
    materials: design.materials,
    typeNames: design.options.map((option) => option.typeName),
    variations: combinations.map((choices, position) =>
      toVariation(design, choices, costShare, 10_001 + index * 100 + position),
    ),
  };
}

function toVariation(design: Design, choices: Choice[], costShare: number, serial: number): DemoVariation {
  const scaled = (base: number, factor: (choice: Choice) => number | undefined) =>
    choices.reduce((value, choice) => value * (factor(choice) ?? 1), base);
  const side = (axis: 0 | 1 | 2) => Math.round(scaled(design.size[axis], ({ stretch }) => stretch?.[axis]));
  const exactPrice = scaled(design.price, (choice) => choice.priceFactor);
  const price = exactPrice < 100 ? Math.round(exactPrice * 2) / 2 : Math.round(exactPrice);
  return {
    sku: [design.code, ...choices.map((choice) => choice.code)].join('-'),
    barcode: inStoreBarcode(serial),
    erpId: String(serial),
    values: choices.map((choice) => choice.name),
    price: price.toFixed(2),
    cost: (price * costShare).toFixed(2),
    lengthCm: side(0),
    widthCm: side(1),
    heightCm: side(2),
    netWeightKg: Math.round(scaled(design.weightKg, (choice) => choice.weightFactor) * 10) / 10,
    picture: pictureKey(choices),
  };
}

function pictureKey(choices: Choice[]): string {
  const visible = choices.filter((choice) => choice.swatch);
  return visible.map((choice) => choice.name.toLowerCase()).join('-') || 'main';
}

/** Prefixes 200 to 299 are reserved for in-store use, so these EAN-13s never name a real article. */
function inStoreBarcode(serial: number): string {
  const body = `2004170${serial}`;
  const sum = Array.from(body).reduce(
    (total, digit, place) => total + Number(digit) * (place % 2 ? 3 : 1),
    0,
  );
  return `${body}${(10 - (sum % 10)) % 10}`;
}

/** The name of a picture's file in `demo-pictures`. */
export function pictureFileName({ code }: DemoProduct, picture: string): string {
  return `${code}_${picture.replaceAll('é', 'e').replaceAll(' ', '-')}.webp`.toLowerCase();
}
