import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { given } from '../../platform/db/rows.ts';
import type { CustomerFields } from '../../pricing/customers/plan-customers.ts';
import type { PlainSheet } from '../import/uploaded-sheet.ts';
import type { TableRow } from '../tables/table.ts';

import { lineIn } from './cells.ts';

type Contacts = NonNullable<CustomerFields['contacts']>;
export type GivenContact = Partial<Omit<Contacts[number], 'id'>> & { place: number };

export function contactsIn({ sheet, columns }: PlainSheet, row: TableRow): GivenContact[] {
  const names = new Set(columns.flatMap(({ target }) => /^Contact( \d+)?/.exec(target)?.[0] ?? []));
  return [...names].flatMap((contact) => {
    const [name, email, phone] = ['name', 'email', 'phone'].map((part) =>
      lineIn(sheet, row, `${contact} ${part}`),
    );
    const [first, other] = email?.split(/\s*[,;]\s*(?=\S)/) ?? [];
    if (other)
      sheet.note(
        row,
        `${contact} email`,
        'several_emails',
        t('A contact has one address, so only the first was taken: {first}.', { first }),
      );
    const place = Number(/\d+/.exec(contact) ?? 1) - 1;
    return (name ?? email ?? phone) === undefined ? [] : given({ name, email: first, phone, place });
  });
}

/** A contact is found by name, or else by email. One without a name is the customer's only one, if there is just one. The others stay, but for one whose name is cleared. */
export function withContacts(stored: Contacts, contacts: GivenContact[], customerName: string): Contacts {
  const all = stored.filter((_, place) => !contacts.some((each) => each.name === '' && each.place === place));
  for (const { place: _place, ...contact } of contacts.filter(({ name }) => name !== '')) {
    const byName = all.findIndex(({ name }) => nameKey(name) === nameKey(contact.name ?? customerName));
    const byEmail = all.findIndex(({ email }) => email !== '' && email === contact.email);
    const isRenamed = !contacts.some(({ name = '' }) => nameKey(name) === nameKey(all[byEmail]?.name ?? ''));
    const same = all.findIndex((each) => each.name === contact.name && each.email === contact.email);
    const sole = !contact.name && contacts.length === 1 && all.length === 1 ? 0 : -1;
    const at =
      [same, byName, isRenamed || !contact.name ? byEmail : -1, sole].find((index) => index >= 0) ??
      all.length;
    all[at] = { name: customerName, email: '', phone: '', ...all[at], ...contact };
  }
  return all;
}
