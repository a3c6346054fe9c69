import { eachOf } from './field-table.ts';
import { productFields, variationFields } from './product-fields.ts';

/** The labels of a product's and a variation's fields, and of other records' fields whose own names do not spell them out. */
const labels = new Map(
  Object.entries({
    ...eachOf(productFields, 'label'),
    ...eachOf(variationFields, 'label'),
    href: 'Address',
    fromErp: 'ERP user',
    mayBeAdmin: 'May be an admin',
    discountPercent: 'Discount (%)',
    markupPercent: 'Mark-up (%)',
    digits: 'Decimal places',
    perBase: 'Per unit of the base currency',
    minQuantity: 'From',
    marginPercent: 'Margin (%)',
    cbmCharge: 'Charge per CBM',
    savedOrder: 'Order',
    apiKey: 'API key',
    editsCatalogue: 'Edits the catalogue',
    mayLie: 'May lie on its side',
    maxOnTop: 'Most cartons on top',
    clearanceMm: 'Clearance (mm)',
    buyerItem: 'Buyer’s item',
    buyerOrder: 'Buyer’s order',
    signIn: 'Sign-in',
    tareKg: 'Tare (kg)',
    isBase: 'Base currency',
    pricePercent: 'Percentage on list prices',
    leadTimeDays: 'Lead time (days)',
  }),
);

export function labelOf(field: string): string {
  const words = field
    .replace(/^is(?=[A-Z])|Id(?=s?$)/g, '')
    .replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return labels.get(field) ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/** Programs read these in the log and in exports, where they stay as they were released. */
const released = new Map(
  Object.entries({
    buyerItem: 'Buyer item',
    buyerOrder: 'Buyer order',
    costCurrency: 'Cost currency',
    digits: 'Digits',
    discountPercent: 'Discount percent',
    markupPercent: 'Markup percent',
    mayBeAdmin: 'May be admin',
  }),
);

export const lastingLabelOf = (field: string) => released.get(field) ?? labelOf(field);
