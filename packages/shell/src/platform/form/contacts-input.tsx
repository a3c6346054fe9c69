import { t } from '@varia/core/platform/i18n/translate.ts';
import { newKey } from '@varia/core/platform/validation/row-ids.ts';
import { ContactsSchema } from '@varia/core/trade/orders/terms.ts';
import * as v from 'valibot';
import { type Field, part } from './field.ts';
import { TextInput } from './inputs.tsx';
import { RowsInput } from './rows-input.tsx';

export function ContactsInput({ field }: { field: Field<v.InferInput<typeof ContactsSchema>> }) {
  return (
    <RowsInput
      label={t('Contacts')}
      field={field}
      nameOf={({ name }) => name}
      add={{ label: t('Add a contact'), blank: () => ({ name: '', email: '', phone: '', id: newKey() }) }}
    >
      {(contact, place) => (
        <>
          <TextInput
            label={t('Contact {place}', { place })}
            isLabelHidden
            placeholder={t('Name')}
            field={part(contact, 'name')}
          />
          <TextInput
            label={t('Email {place}', { place })}
            isLabelHidden
            placeholder={t('Email')}
            inputMode="email"
            field={part(contact, 'email')}
          />
          <TextInput
            label={t('Phone {place}', { place })}
            isLabelHidden
            placeholder={t('Phone')}
            inputMode="tel"
            field={part(contact, 'phone')}
          />
        </>
      )}
    </RowsInput>
  );
}
