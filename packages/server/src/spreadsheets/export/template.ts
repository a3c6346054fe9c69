import { writeSpreadsheet } from './spreadsheet.ts';

const example = {
  'Product code': 'EXAMPLE',
  'Product name': 'Example chair',
  SKU: 'EXAMPLE-OAK-S',
  'Option: Finish': 'Oak',
  'Option: Size': 'Small',
  Price: 38.5,
  Cost: 21.2,
  Currency: 'USD',
  Barcode: '0012345678905',
  Status: 'draft',
  Description: 'Replace this row with your own. Give each variation a row, under the same product code.',
  Category: 'Seating > Chairs',
  Materials: 'Oak; Cane',
  Tags: 'New',
  'HS code': '9401.69',
  'Country of origin': 'Vietnam',
  'Minimum order': 20,
  'Length (cm)': 48,
  'Width (cm)': 52,
  'Height (cm)': 80,
  'Net weight (kg)': 4.6,
  'Pieces per carton': 2,
  'Carton length (cm)': 56,
  'Carton width (cm)': 64,
  'Carton height (cm)': 90,
  'Carton tare (kg)': 2.5,
};

export const writeTemplate = ({ format }: { format: 'xlsx' | 'csv' }) =>
  writeSpreadsheet(
    { name: 'Import template', headers: Object.keys(example), rows: [Object.values(example)] },
    format,
  );
