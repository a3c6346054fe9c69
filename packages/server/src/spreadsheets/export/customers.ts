import { CLEAR } from '@varia/core/spreadsheets/fields.ts';
import { customerHeaders } from '@varia/core/spreadsheets/sheet-fields.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import { loadBareCustomers } from '../../pricing/customers/plan-customers.ts';
import type { Cell, Spreadsheet } from './spreadsheet.ts';

const asText = (cell: Cell) =>
  typeof cell === 'string' && cell.replace(/^\\+/, '').toLowerCase() === CLEAR ? `\\${cell}` : cell;

/** A row for each, which imports unchanged. Their agreed prices are exported from their own pages. */
export async function customerSheet(queries: Queries): Promise<Spreadsheet> {
  const customers = await loadBareCustomers(queries);
  const languages = byId(await queries.selectFrom('language').select(['id', 'code']).execute());
  const contactCount = customers.reduce((most, { contacts }) => Math.max(most, contacts.length), 1);
  const contactHeaders = Array.from({ length: contactCount }, (_, place) =>
    ['name', 'email', 'phone'].map((part) =>
      place === 0 ? `Contact ${part}` : `Contact ${place + 1} ${part}`,
    ),
  ).flat();
  const rows = customers.map(({ contacts, agreedPrices: _prices, itemNumbers: _numbers, ...customer }) => {
    const cells: Record<string, Cell> = {
      ...customer,
      language: languages.get(customer.languageId ?? 0)?.code ?? null,
      pricePercent: Number(customer.pricePercent),
      usesImperial: customer.usesImperial ? 'Yes' : 'No',
    };
    const ofContacts = contacts.flatMap(({ name, email, phone }) => [name, email, phone]);
    return [
      ...Object.keys(customerHeaders).map((field) => cells[field] ?? null),
      ...contactHeaders.map((_, place) => ofContacts[place] ?? null),
      customer.version,
    ].map(asText);
  });
  return {
    name: 'Customers',
    headers: [...Object.values(customerHeaders), ...contactHeaders, 'Exported version'],
    rows,
  };
}
