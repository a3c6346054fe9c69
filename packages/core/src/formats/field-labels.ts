/** The labels of fields whose own names do not spell them out. */
const labels = new Map(
  Object.entries({
    sku: 'SKU',
    href: 'Address',
    fromErp: 'ERP user',
    mayBeAdmin: 'May be an admin',
    discountPercent: 'Discount (%)',
    markupPercent: 'Mark-up (%)',
    digits: 'Decimal places',
    costCurrency: 'Currency of the cost',
    savedOrder: 'Order',
    signIn: 'Sign-in',
    tareKg: 'Tare (kg)',
    erpId: 'ERP id',
    hsCode: 'HS code',
    categoryIds: 'Categories',
    typeIds: 'Variation types',
    exclusiveCustomerId: 'Exclusive to',
    isBase: 'Base currency',
    pricePercent: 'Percentage on list prices',
    lengthCm: 'Length (cm)',
    widthCm: 'Width (cm)',
    heightCm: 'Height (cm)',
    netWeightKg: 'Net weight (kg)',
    leadTimeDays: 'Lead time (days)',
  }),
);

export function labelOf(field: string): string {
  const words = field
    .replace(/^is(?=[A-Z])|Id(?=s?$)/g, '')
    .replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return labels.get(field) ?? words.charAt(0).toUpperCase() + words.slice(1);
}
