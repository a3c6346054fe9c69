import type { GridColumn } from '../../resource/grid/grid.tsx';
import type { VariationDraft } from './product-draft.ts';

type TextField = Exclude<keyof VariationDraft, 'key' | 'id' | 'valueIds' | 'imageId' | 'status'>;

export interface VariationColumn extends GridColumn {
  field: TextField;
  /** For an amount: the field that holds its currency. */
  currency?: 'currency' | 'costCurrency';
}

export const variationColumns: VariationColumn[] = [
  { field: 'sku', title: 'SKU', width: 168 },
  { field: 'barcode', title: 'Barcode', width: 120 },
  { field: 'erpId', title: 'ERP id', width: 68 },
  { field: 'price', title: 'Price', width: 76, isNumeric: true, currency: 'currency' },
  { field: 'cost', title: 'Cost', width: 76, isNumeric: true, currency: 'costCurrency' },
  { field: 'lengthCm', title: 'Length cm', width: 78, isNumeric: true },
  { field: 'widthCm', title: 'Width cm', width: 72, isNumeric: true },
  { field: 'heightCm', title: 'Height cm', width: 78, isNumeric: true },
  { field: 'netWeightKg', title: 'Weight kg', width: 76, isNumeric: true },
  { field: 'currency', title: 'Price in', width: 62 },
  { field: 'costCurrency', title: 'Cost in', width: 60 },
  { field: 'supplierItemNumber', title: 'Supplier’s no.', width: 100 },
];

/** A cell formatted as money is copied with its sign. Another currency's stays, to be refused. */
function withoutOwnSign(text: string, currency: string): string {
  if (!/^[A-Z]{3}$/.test(currency) || !/[^\d\s.,]/.test(text)) return text;
  const format = new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
  });
  const sign = format.formatToParts(1).find(({ type }) => type === 'currency')?.value ?? currency;
  return /\d/.test(text) ? text.replace(currency, '').replace(sign, '').trim() : text;
}

export function withText(
  row: VariationDraft,
  { field, currency }: VariationColumn,
  text: string,
): VariationDraft {
  return { ...row, [field]: currency ? withoutOwnSign(text, row[currency]) : text };
}
