import type { Dimensions, Option } from './options.ts';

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
  status?: 'draft' | 'archived';
  isExclusive?: true;
}
