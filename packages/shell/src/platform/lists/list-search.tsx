import { t } from '@varia/core/platform/i18n/translate.ts';
import { SearchField } from '@varia/ui/controls/search-field.tsx';

interface ListSearchProps {
  q: string;
  placeholder?: string;
  onChange: (changes: { q: string }, options: { replace: boolean }) => void;
}

/** A search is one step of the browser's history, however many keys it takes. */
export function ListSearch({ q, placeholder, onChange }: ListSearchProps) {
  return (
    <SearchField
      isMain
      label={t('Search')}
      placeholder={placeholder}
      value={q}
      onChange={(typed) => onChange({ q: typed }, { replace: q !== '' })}
    />
  );
}
