import { languages } from '@varia/core/contract/lookups.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAll } from '../data/server-data.ts';
import { part, type Field } from './field.ts';
import { TextInput } from './inputs.tsx';
import { Row } from './layout.tsx';

export function useOtherLanguages() {
  return useAll(languages).data?.filter(({ isDefault }) => !isDefault) ?? [];
}

/** A name, and beside it that name in each other language. An empty one shows what it falls back to. */
export function TranslatedNameInput<Draft extends { name: string; translations: Record<string, string> }>({
  field,
}: {
  field: Field<Draft>;
}) {
  const translations: Field<Record<string, string>> = part(field, 'translations');
  const name: Field<string> = part(field, 'name');
  return (
    <Row>
      <TextInput label={t('Name')} field={name} />
      {useOtherLanguages().map((language) => (
        <TextInput
          key={language.id}
          label={t('In {name}', { name: language.name })}
          lang={language.code}
          placeholder={field.value.name}
          field={part(translations, String(language.id))}
        />
      ))}
    </Row>
  );
}
