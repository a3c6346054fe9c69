import type { PackingDraft } from '@varia/core/trade/packing-fields.ts';

export const blankCarton = (): PackingDraft['cartons'][number] => ({
  lengthCm: '',
  widthCm: '',
  heightCm: '',
  tareKg: '',
});

export const blankPacking = (): PackingDraft => ({ piecesPerCarton: '', cartons: [blankCarton()] });
