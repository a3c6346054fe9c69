import { customers } from '@varia/core/contract/lookups.ts';
import type { DraftOf } from '@varia/core/platform/api/resource.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { useState } from 'react';
import { type Field, part } from '../../platform/form/field.ts';
import { TextInput } from '../../platform/form/inputs.tsx';
import { Card, Note } from '../../platform/form/layout.tsx';
import { RowsInput } from '../../platform/form/rows-input.tsx';
import { VariationSearch } from '../../platform/form/variation-search.tsx';

const MOST_SHOWN = 20;

export function ItemNumbers({ field }: { field: Field<DraftOf<typeof customers>['itemNumbers']> }) {
  const [query, setQuery] = useState('');
  const matching = field.value.filter(
    ({ sku, number }) => nameKey(`${sku} ${number}`).includes(nameKey(query)) || number === '',
  );
  const shown = new Set(matching.slice(0, MOST_SHOWN));
  const faulty = new Set(Object.keys(field.errors).map((path) => Number.parseInt(path)));
  return (
    <Card
      title={t('Their item numbers')}
      actions={
        field.value.length > MOST_SHOWN && (
          <SearchField label={t('Find a number')} value={query} onChange={setQuery} />
        )
      }
    >
      <Note>
        {t(
          'Orders remember these as you enter them. They are printed on the papers, and can be pasted in place of a SKU.',
        )}
      </Note>
      <VariationSearch
        label={t('Number a variation')}
        isOffered={({ sku }) => !field.value.some((item) => item.sku === sku)}
        onPick={({ sku }) => (setQuery(''), field.update((all) => [{ sku, number: '' }, ...all]))}
      />
      <RowsInput
        label={t('Their item numbers')}
        isLabelHidden
        field={field}
        nameOf={({ sku }) => t('their number for {sku}', { sku })}
        isShown={(row, index) => shown.has(row) || faulty.has(index)}
      >
        {(item) => (
          <>
            <div>{item.value.sku}</div>
            <TextInput
              label={t('Their number for {sku}', { sku: item.value.sku })}
              isLabelHidden
              field={{ ...part(item, 'number'), errors: item.errors }}
            />
          </>
        )}
      </RowsInput>
      {matching.length > MOST_SHOWN && (
        <Note>
          {t('Search to find the other {count}.', { count: formatNumber(matching.length - MOST_SHOWN) })}
        </Note>
      )}
    </Card>
  );
}
