import { msg } from '../platform/i18n/translate.ts';
import { units } from './fields.ts';

/* What the columns of the sheets that are not of products can hold, each under Varia's own header for it. */

export const orderFields = [
  'SKU',
  msg('Their item number'),
  msg('Barcode'),
  msg('Quantity'),
  msg('Unit'),
  msg('Cartons'),
  msg('Pieces per carton'),
  msg('Price'),
  msg('Currency'),
  msg('Note'),
] as const;

/** A target may name one for the whole column, as in `Quantity (dozens)`. */
export const quantityUnits = [
  msg('pieces'),
  msg('dozens'),
  ...Object.keys({ ...units.length, ...units.weight }),
];

export const agreedPriceFields = [
  'SKU',
  msg('From quantity'),
  msg('Price'),
  msg('Unit'),
  msg('Currency'),
] as const;

/** By the field of a customer that each is. */
export const customerHeaders = {
  code: msg('Code'),
  name: msg('Name'),
  erpId: msg('ERP id'),
  status: msg('Status'),
  address: msg('Address'),
  currency: msg('Currency'),
  language: msg('Language'),
  pricePercent: msg('Percentage on list prices'),
  tradeTerm: msg('Trade term'),
  port: msg('Port'),
  paymentTerms: msg('Payment terms'),
  taxNumber: msg('Tax number'),
  eori: msg('EORI number'),
  usesImperial: msg('Inches and pounds'),
  consignee: msg('Consignee'),
  notifyParty: msg('Notify party'),
  shippingMarks: msg('Shipping marks'),
} as const;

/** Further contacts are under `Contact 2 name` and so on. */
export const customerFields = [
  ...Object.values(customerHeaders),
  msg('House number'),
  msg('Address line 2'),
  msg('Postcode'),
  msg('City'),
  msg('Region'),
  msg('Country'),
  msg('Discount'),
  msg('Contact name'),
  msg('Contact email'),
  msg('Contact phone'),
  msg('Exported version'),
] as const;
