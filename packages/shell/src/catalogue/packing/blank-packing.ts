import type { PackingDraft } from '@varia/core/catalogue/packing/packing-fields.ts';

export const blankCarton = (): PackingDraft['cartons'][number] => ({
  lengthCm: '',
  widthCm: '',
  heightCm: '',
  tareKg: '',
});

export const blankPacking = (): PackingDraft => ({ piecesPerCarton: '', cartons: [blankCarton()] });
