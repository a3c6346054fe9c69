import { readingsOf } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { currencyNamed } from '@varia/core/platform/money/currency-signs.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { customerHeaders } from '@varia/core/spreadsheets/sheet-fields.ts';
import { Big } from 'big.js';
import { given } from '../../platform/db/rows.ts';
import type { CustomerFields, CustomerRow } from '../../pricing/customers/plan-customers.ts';
import type { PlainSheet } from '../import/uploaded-sheet.ts';
import { readStatus, warnOfUnreadColumns } from '../read/common-cells.ts';
import type { TableRow } from '../tables/table.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { lineIn, textIn, unlessCleared } from './cells.ts';
import { contactsIn, type GivenContact, withContacts } from './contacts.ts';
import { changedNames } from '../../platform/changes/difference.ts';

const orNull = (text: string | undefined) => (text === '' ? null : text);

/** The postcode, the city and the region share a line, in the order of the sheet's columns, which is that of its country. */
function addressOf({ sheet, columns }: PlainSheet, row: TableRow): string | undefined {
  const place = columns.flatMap(
    ({ target }) => (/^(Postcode|City|Region)$/.test(target) && unlessCleared(sheet.code(row, target))) || [],
  );
  const street = textIn(sheet, row, 'Address');
  const number = lineIn(sheet, row, 'House number');
  const lines = [
    [street, number].filter(Boolean).join(' '),
    lineIn(sheet, row, 'Address line 2'),
    place.join(' '),
    lineIn(sheet, row, 'Country'),
  ].filter(Boolean);
  return lines.length > 0 ? lines.join('\n') : street;
}

function percentOf({ sheet, markOf }: PlainSheet, row: TableRow): string | undefined {
  const field = sheet.raw(row, customerHeaders.pricePercent) ? customerHeaders.pricePercent : 'Discount';
  const text = lineIn(sheet, row, field);
  if (!text) return text === '' ? '0' : undefined;
  // No percentage is in the thousands, so 2.500 has decimals.
  const [reading] = readingsOf(text, { max: 999 }, sheet.kindOf(row, field) ? '.' : markOf(field));
  if (!reading || !/^%?$/.test(reading.sign) || (field === 'Discount' && reading.decimal.startsWith('-')))
    return sheet.refuse(
      row,
      field,
      'not_a_number',
      t('"{text}" is not a percentage, such as 7.5.', { text: text.slice(0, 40) }),
    );
  if (
    field === 'Discount' &&
    /^0\.0*[1-9]/.test(reading.decimal) &&
    !`${sheet.columnName(field)}${text}`.includes('%')
  )
    return sheet.refuse(
      row,
      field,
      'not_a_number',
      t('"{text}" could be a percentage or a fraction. Write it with %.', { text }),
    );
  return new Big(reading.decimal)
    .round(6)
    .times(field === 'Discount' ? -1 : 1)
    .plus(0)
    .toFixed();
}

function fieldsIn(
  read: PlainSheet,
  row: TableRow,
  languageOf: (text: string) => number | undefined,
): CustomerFields {
  const { sheet } = read;
  const line = (field: keyof typeof customerHeaders) => lineIn(sheet, row, customerHeaders[field]);
  const text = (field: keyof typeof customerHeaders) => textIn(sheet, row, customerHeaders[field]);
  const code = (field: keyof typeof customerHeaders) =>
    unlessCleared(sheet.code(row, customerHeaders[field]));
  const currency = line('currency');
  const language = line('language');
  const languageId = language ? languageOf(language) : undefined;
  if (language && !languageId)
    sheet.refuse(
      row,
      'Language',
      'unknown_language',
      t('There is no language "{language}". Add it first.', { language }),
    );
  const status = readStatus(sheet, row, 'Status');
  return given({
    code: code('code'),
    name: line('name'),
    erpId: orNull(code('erpId')),
    status: status && (status === 'active' ? status : 'archived'),
    address: addressOf(read, row),
    currency: orNull(currency && (currencyNamed(currency) ?? currency)),
    languageId: language === '' ? null : languageId,
    pricePercent: percentOf(read, row),
    tradeTerm: line('tradeTerm'),
    port: line('port'),
    paymentTerms: text('paymentTerms'),
    taxNumber: code('taxNumber'),
    eori: code('eori'),
    usesImperial: sheet.yesNo(row, customerHeaders.usesImperial),
    consignee: text('consignee'),
    notifyParty: text('notifyParty'),
    shippingMarks: text('shippingMarks'),
  });
}

/** The planner refuses this many, so no more are gathered. */
const TOO_MANY_CONTACTS = limits.contactsPerSupplier + 1;

/** A city or a country alone must not take the place of a whole address. */
function addressWithout(parts: string | undefined, stored = ''): CustomerFields | string {
  if (!parts || stored === '') return {};
  return parts.split(/\s+/).every((word) => nameKey(stored).includes(nameKey(word)))
    ? { address: stored }
    : t('The row has only a part of the address. Give the street too');
}

/** A customer may have several rows, such as one for each contact, as long as they agree. */
export function customerRowsOf(
  read: PlainSheet,
  languageOf: (text: string) => number | undefined,
): CustomerRow[] {
  const { sheet } = read;
  const { errors } = sheet.problems;
  const found = new Map<
    string,
    {
      row: number;
      fields: CustomerFields;
      contacts: GivenContact[];
      version?: string;
      hasStreet: boolean;
      isRefused: boolean;
    }
  >();
  for (const row of sheet.rows) {
    const known = errors.length;
    const fields = fieldsIn(read, row, languageOf);
    const contacts = contactsIn(read, row);
    const key = fields.erpId
      ? `id ${fields.erpId}`
      : fields.code
        ? `code ${nameKey(fields.code)}`
        : `name ${fields.name ? nameKey(fields.name) : row.row}`;
    const first = found.get(key) ?? {
      row: row.row,
      fields: {},
      contacts: [],
      hasStreet: false,
      isRefused: false,
    };
    const others = new Map(Object.entries(first.fields));
    if (Object.entries(fields).some(([name, value]) => others.has(name) && others.get(name) !== value))
      errors.push(
        ...[
          [row.row, first.row],
          [first.row, row.row],
        ].map(([own, other]) => ({
          code: 'contradiction',
          row: own,
          message: t('Row {row} is the same customer, with other data. Make the two agree.', { row: other }),
        })),
      );
    found.set(key, {
      row: first.row,
      fields: { ...fields, ...first.fields },
      contacts: [
        ...new Map([...first.contacts, ...contacts].map((each) => [JSON.stringify(each), each])).values(),
      ].slice(0, TOO_MANY_CONTACTS),
      version: first.version ?? sheet.code(row, 'Exported version'),
      hasStreet: first.hasStreet || sheet.raw(row, 'Address') !== undefined,
      isRefused: first.isRefused || errors.length > known,
    });
  }
  warnOfUnreadColumns(sheet);
  return [...found.values()]
    .filter(({ isRefused }) => !isRefused)
    .map(({ row, fields, contacts, version, hasStreet }) => ({
      row,
      fields,
      amend(wanted, before) {
        const address = hasStreet ? {} : addressWithout(fields.address, before?.address);
        if (typeof address === 'string') return address;
        const amended = { ...address, contacts: withContacts(wanted.contacts, contacts, wanted.name) };
        const isOutdated = before !== null && version !== undefined && version !== String(before.version);
        return isOutdated && changedNames(before, { ...wanted, ...amended }).length > 0
          ? t(
              'This customer has changed since the export. Export again, or empty the row’s “Exported version” to overwrite that',
            )
          : amended;
      },
    }));
}
