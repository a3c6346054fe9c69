import type { Resource, StoredRecord } from '@varia/core/api/resource.ts';
import { validate } from '@varia/core/validation/rules.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { useRecordForm } from '../form/use-record-form.ts';
import { useBaseCurrency, withConsent, write } from '../server-data.ts';

/** The fields that can be edited, out of a record that has more. */
export function fieldsIn<Draft extends object>(blank: Draft, record: Draft): Draft {
  const fields = { ...blank };
  for (const key in blank) fields[key] = record[key];
  return fields;
}

export function useLookupForm<Draft extends object, Row extends StoredRecord & Draft>(
  resource: Resource<Draft, Row>,
  record: Row | null,
  onSaved: (saved: Row, wasNew: boolean) => void,
  start?: Partial<Draft>,
) {
  const base = useBaseCurrency();
  return useRecordForm({
    record,
    draftOf: (stored) => (stored ? fieldsIn<Draft>(resource.blank, stored) : { ...resource.blank, ...start }),
    check: (draft) =>
      validate(
        resource.fields,
        'currency' in draft && draft.currency === '' ? { ...draft, currency: base } : draft,
      ),
    save: (values, stored): Promise<Row | null> =>
      stored
        ? withConsent((dropValues) =>
            write(resource.update, { ...values, id: stored.id, version: stored.version, dropValues }),
          )
        : write(resource.create, { ...values }),
    reload: ({ id }) => api.call(resource.get, { id }),
    onSaved,
  });
}
