import { useMutation } from '@tanstack/react-query';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { REQUIRED_MESSAGE, validate, type FieldErrors } from '@varia/core/platform/validation/rules.ts';
import { useState } from 'react';
import type * as v from 'valibot';
import { isRefusal, showProblem } from '../../platform/data/server-data.ts';
import { part, type Field } from '../../platform/form/field.ts';
import { TextInput } from '../../platform/form/inputs.tsx';

const blank = { username: '', name: '', currentPassword: '', password: '', confirmation: '' };
type Fields = { field: Field<typeof blank> };

/** `submit` resolves to null if nothing was stored, having shown why. */
export function useAccountForm<Values>(
  schema: v.GenericSchema<unknown, Values>,
  send: (values: Values) => Promise<unknown>,
) {
  const [value, setValue] = useState(blank);
  const [errors, setErrors] = useState<FieldErrors>({});
  const { mutateAsync, isPending: isSending } = useMutation({ mutationFn: send });

  function refuse(found: FieldErrors) {
    const form = document.activeElement?.closest('form');
    setErrors(found);
    requestAnimationFrame(() => form?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
    return null;
  }

  async function submit(): Promise<true | null> {
    if (isSending) return null;
    const checked = validate(schema, value);
    const mismatch: FieldErrors = {};
    if (value.confirmation === '') mismatch.confirmation = t(REQUIRED_MESSAGE);
    else if (value.confirmation !== value.password) mismatch.confirmation = t('The two passwords differ');
    if (!checked.valid) return refuse({ ...checked.errors, ...mismatch });
    if (mismatch.confirmation) return refuse(mismatch);
    try {
      await mutateAsync(checked.value);
      return true;
    } catch (error) {
      if (isRefusal(error) && error.body.fields) return refuse(error.body.fields);
      void showProblem(t('Nothing was changed'), error);
      return null;
    }
  }

  function update(change: (typed: typeof blank) => typeof blank) {
    const next = change(value);
    const before = new Map(Object.entries(value));
    const edited = Object.entries(next).find(([name, text]) => before.get(name) !== text)?.[0] ?? '';
    setValue(change);
    setErrors(({ [edited]: _mended, ...others }) => others);
  }
  return { field: { value, errors, update }, isSending, submit };
}

export function NameFields({ field }: Fields) {
  return (
    <>
      <TextInput
        label={t('Username')}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        field={part(field, 'username')}
      />
      <TextInput
        label={t('Name')}
        placeholder={t('Optional')}
        autoComplete="name"
        field={part(field, 'name')}
      />
    </>
  );
}

export function PasswordFields({ field, label = t('Password') }: Fields & { label?: string }) {
  const hidden = { type: 'password', autoComplete: 'new-password' };
  return (
    <>
      <TextInput
        {...hidden}
        label={label}
        hint={t('{shortestPassword} to {passwordLength} characters of any kind', {
          shortestPassword: limits.shortestPassword,
          passwordLength: limits.passwordLength,
        })}
        field={part(field, 'password')}
      />
      <TextInput {...hidden} label={t('Confirm the password')} field={part(field, 'confirmation')} />
    </>
  );
}
