import * as v from 'valibot';
import { msg } from '../platform/i18n/translate.ts';

/** In millimetres. The labels stand in the middle of the page, with `gap` between the columns. */
export interface LabelSheet {
  name: string;
  page: [width: number, height: number];
  label: [width: number, height: number];
  columns: number;
  rows: number;
  gap: number;
}

const A4: LabelSheet['page'] = [210, 297];
const LETTER: LabelSheet['page'] = [215.9, 279.4];

export const LabelSheetSchema = v.picklist([
  'roll',
  'a4-4',
  'a4-8',
  'letter-6',
  'a4-21',
  'a4-24',
  'letter-30',
]);
export type LabelSheetName = v.InferOutput<typeof LabelSheetSchema>;

export const labelSheets: Record<LabelSheetName, LabelSheet> = {
  roll: { name: msg('Roll, 100 × 150 mm'), page: [100, 150], label: [100, 150], columns: 1, rows: 1, gap: 0 },
  'a4-4': {
    name: msg('A4, 4 of 99.1 × 139 mm'),
    page: A4,
    label: [99.1, 139],
    columns: 2,
    rows: 2,
    gap: 2.5,
  },
  'a4-8': {
    name: msg('A4, 8 of 99.1 × 67.7 mm'),
    page: A4,
    label: [99.1, 67.7],
    columns: 2,
    rows: 4,
    gap: 2.5,
  },
  'letter-6': {
    name: msg('Letter, 6 of 4 × 3⅓ in'),
    page: LETTER,
    label: [101.6, 84.67],
    columns: 2,
    rows: 3,
    gap: 4.76,
  },
  'a4-21': {
    name: msg('A4, 21 of 63.5 × 38.1 mm'),
    page: A4,
    label: [63.5, 38.1],
    columns: 3,
    rows: 7,
    gap: 2.5,
  },
  'a4-24': { name: msg('A4, 24 of 70 × 37 mm'), page: A4, label: [70, 37], columns: 3, rows: 8, gap: 0 },
  'letter-30': {
    name: msg('Letter, 30 of 2⅝ × 1 in'),
    page: LETTER,
    label: [66.68, 25.4],
    columns: 3,
    rows: 10,
    gap: 3.18,
  },
};

/** The smaller ones have no room for all that a carton's label says. */
export const fitsCartonLabel = (name: LabelSheetName) => labelSheets[name].label[1] > 60;

export const usualSheets: Record<'labels' | 'product-labels', LabelSheetName> = {
  labels: 'a4-4',
  'product-labels': 'a4-21',
};
