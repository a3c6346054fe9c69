import type { customers } from '@varia/core/api/endpoints/lookups.ts';
import { lookUpOptions } from '@varia/core/api/endpoints/variation-lists.ts';
import type { DraftOf } from '@varia/core/api/resource.ts';
import { formatMoney, formatNumber } from '@varia/core/formats/numbers.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { useState } from 'react';
import { errorOf, part, type Field } from '../../platform/form/field.ts';
import { NumberInput } from '../../platform/form/inputs.tsx';
import { Card, Note } from '../../platform/form/layout.tsx';
import { CurrencyInput } from '../../platform/form/reference-input.tsx';
import { RowsInput } from '../../platform/form/rows-input.tsx';
import { VariationSearch } from '../../platform/form/variation-search.tsx';

const MOST_SHOWN = 100;

export function AgreedPrices({
  field,
  currency,
}: {
  field: Field<DraftOf<typeof customers>['agreedPrices']>;
  currency: string | null;
}) {
  const [query, setQuery] = useState('');
  const matching = field.value.filter(({ sku }) => nameKey(sku).includes(nameKey(query)));
  const shown = matching.slice(0, MOST_SHOWN).map(({ sku }) => sku);
  const options =
    useAnswer(lookUpOptions, { references: shown.map((sku) => ({ sku })) }, { keepsPrevious: true }).data
      ?.options ?? [];

  function about(sku: string) {
    const option = options.find((candidate) => candidate?.sku === sku);
    return (
      option &&
      option.name + (option.price === null ? '' : `, listed at ${formatMoney(option.price, option.currency)}`)
    );
  }

  return (
    <Card
      title="Agreed prices"
      actions={
        field.value.length > 20 && <SearchField label="Find a SKU" value={query} onChange={setQuery} />
      }
    >
      <VariationSearch
        label="Add a variation"
        isOffered={({ sku }) => !field.value.some((agreed) => agreed.sku === sku)}
        onPick={(variation) => {
          const own = currency || variation.currency;
          setQuery('');
          field.update((all) => [
            {
              sku: variation.sku,
              price: own === variation.currency ? (variation.price ?? '') : '',
              currency: own,
            },
            ...all,
          ]);
        }}
      />
      <RowsInput
        label="Agreed prices"
        isLabelHidden
        field={field}
        nameOf={({ sku }) => sku}
        isShown={({ sku }, index) => shown.includes(sku) || `${index}.price` in field.errors}
      >
        {(agreed) => (
          <>
            <div>
              {agreed.value.sku}
              <Note>{errorOf(part(agreed, 'sku')) ?? about(agreed.value.sku)}</Note>
            </div>
            <div data-width="small">
              <NumberInput
                label={`Price of ${agreed.value.sku}`}
                isLabelHidden
                field={part(agreed, 'price')}
              />
            </div>
            <div data-width="fit">
              <CurrencyInput
                label={`Currency of ${agreed.value.sku}`}
                isLabelHidden
                field={part(agreed, 'currency')}
              />
            </div>
          </>
        )}
      </RowsInput>
      {field.value.length === 0 && (
        <Note>A price agreed for a single variation replaces its list price for this customer.</Note>
      )}
      {matching.length > MOST_SHOWN && (
        <Note>Search to find the other {formatNumber(matching.length - MOST_SHOWN)}.</Note>
      )}
    </Card>
  );
}
