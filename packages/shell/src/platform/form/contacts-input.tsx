import { ContactsSchema } from '@varia/core/orders/terms.ts';
import * as v from 'valibot';
import { type Field, part } from './field.ts';
import { TextInput } from './inputs.tsx';
import { RowsInput } from './rows-input.tsx';

export function ContactsInput({ field }: { field: Field<v.InferInput<typeof ContactsSchema>> }) {
  return (
    <RowsInput
      label="Contacts"
      field={field}
      nameOf={({ name }) => name}
      add={{ label: 'Add a contact', blank: () => ({ name: '', email: '', phone: '' }) }}
    >
      {(contact, place) => (
        <>
          <TextInput
            label={`Contact ${place}`}
            isLabelHidden
            placeholder="Name"
            field={part(contact, 'name')}
          />
          <TextInput
            label={`Email ${place}`}
            isLabelHidden
            placeholder="Email"
            inputMode="email"
            field={part(contact, 'email')}
          />
          <TextInput
            label={`Phone ${place}`}
            isLabelHidden
            placeholder="Phone"
            inputMode="tel"
            field={part(contact, 'phone')}
          />
        </>
      )}
    </RowsInput>
  );
}
