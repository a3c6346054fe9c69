import type { Dimensions, Material, Part } from '../models/part.ts';
import type { Option } from './options.ts';

/** Colours as `#rrggbb`. A material left out keeps its natural colour. */
export type Look = Partial<Record<Material, string>>;

/** A product before its options are multiplied out. Size, weight and price are what the options scale. */
export interface Design {
  code: string;
  name: string;
  description: string;
  category: [string, string];
  materials: string[];
  size: Dimensions;
  weightKg: number;
  price: number;
  options: Option[];
  model: (size: Dimensions) => Part[];
  look?: Look;
  status?: 'draft' | 'archived';
  isExclusive?: true;
}
