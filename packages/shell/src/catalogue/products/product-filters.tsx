import { gapLabels, gaps } from '@varia/core/catalogue/completeness.ts';
import type { Facets } from '@varia/core/catalogue/facets.ts';
import { productFiles } from '@varia/core/contract/files.ts';
import * as lookups from '@varia/core/contract/lookups.ts';
import { cartonTypes, packingStyles } from '@varia/core/contract/packing.ts';
import type { ProductFilter } from '@varia/core/contract/products.ts';
import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { number, orNone } from '@varia/core/platform/validation/fields.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { FacetFilters } from '@varia/ui/catalogue/facet-filters.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import type { Field } from '../../platform/form/field.ts';
import { ChoiceInput } from '../../platform/form/inputs.tsx';
import { NumberInput, PERCENT } from '../../platform/form/number-input.tsx';
import { ReferencesInput } from '../../platform/form/reference-input.tsx';
import { ListSearch } from '../../platform/lists/list-search.tsx';
import styles from './product-list.module.css';
import { statusChoices } from './status-labels.ts';

const statusFilters = [
  { value: 'current', label: t('Current') },
  ...statusChoices.map(([value, label]) => ({ value, label })),
] as const;

const references = [
  ['tag', t('Tag'), lookups.tags],
  ['supplier', t('Supplier'), lookups.suppliers],
  ['segment', t('Segment'), lookups.segments],
  ['source', t('Source'), lookups.sources],
  ['template', t('Template'), lookups.templates],
  ['variationType', t('Variation type'), lookups.variationTypes],
  ['packingStyle', t('Packing style'), packingStyles],
  ['cartonType', t('Carton type'), cartonTypes],
  ['unit', t('Unit'), lookups.units],
  ['customer', t('Exclusive to'), lookups.customers],
  ['currency', t('Currency'), lookups.currencies],
  ['language', t('Translated into'), lookups.languages],
  ['productFile', t('Covered by the file'), productFiles],
] as const;

const gapChoices = [
  [undefined, t('Complete or not')],
  ['anything', t('Incomplete')],
  ...gaps.map((gap) => [gap, t('Lacks: {gap}', { gap: t(gapLabels[gap]) })] as const),
] as const;

export const isNarrowed = ({ q, status, category, material, value, missing, ...rest }: ProductFilter) =>
  q !== '' ||
  status !== undefined ||
  rest.marginBelow !== undefined ||
  rest.expiringFiles === true ||
  [category, material, value, missing, ...references.map(([name]) => rest[name])].flat().length > 0;

const MarginSchema = orNone(number({ min: -1000, max: 100, decimals: 2 }));

/** It keeps what is being typed, since the address holds only a valid number. */
function MarginFilter({
  value,
  onChange,
}: {
  value: number | undefined;
  onChange: (percent: number | undefined) => void;
}) {
  const [typed, setTyped] = useState<string | null>(null);
  const checked = validate(MarginSchema, typed);
  function update(change: () => string) {
    const result = validate(MarginSchema, change());
    setTyped(change());
    if (result.valid) onChange(result.value ?? undefined);
  }
  return (
    usePermissions().seesCosts && (
      <NumberInput
        label={t('Margin below (%)')}
        placeholder={t('Any')}
        inputMode="text"
        holds={PERCENT}
        field={{ value: typed ?? value, update, errors: checked.valid ? {} : checked.errors }}
        onBlur={() => checked.valid && setTyped(null)}
      />
    )
  );
}

interface ProductFiltersProps {
  filter: ProductFilter;
  /** Undefined while they are loading, and null if they could not be. */
  facets: Facets | undefined | null;
  onChange: (changes: Partial<ProductFilter>, options?: { replace: boolean }) => void;
  /** Beside the button for more filters. */
  after?: ReactNode;
}

export function ProductFilters({ filter, facets, onChange, after }: ProductFiltersProps) {
  const used = references.filter(([name]) => filter[name].length > 0);
  const count =
    used.length +
    filter.missing.length +
    Number(filter.marginBelow !== undefined) +
    Number(filter.expiringFiles === true);
  const [isOpen, setOpen] = useState(false);
  const field = <Value,>(value: Value, changesOf: (next: Value) => Partial<ProductFilter>): Field<Value> => ({
    value,
    errors: {},
    update: (change) => onChange(changesOf(change(value))),
  });
  return (
    <>
      <ListSearch placeholder={t('Search by name, code, SKU or barcode')} q={filter.q} onChange={onChange} />
      <RadioGroup
        label={t('Status')}
        look="segments"
        choices={statusFilters}
        value={filter.status ?? 'current'}
        onChange={(status) => onChange({ status: status === 'current' ? undefined : status })}
      />
      <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <SlidersHorizontal />
        {t('More filters')}
        {count > 0 && ` (${count})`}
      </Button>
      {after}
      {facets !== null && <FacetFilters facets={facets} filter={filter} onChange={onChange} />}
      {/* A filter that is on always shows. */}
      {(isOpen || count > 0) && (
        <section className={styles.more} aria-label={t('More filters')}>
          {(isOpen || filter.missing.length > 0) && (
            <ChoiceInput
              label={t('Completeness')}
              choices={gapChoices}
              field={field(filter.missing[0], (gap) => ({ missing: gap ? [gap] : [] }))}
            />
          )}
          {(isOpen || filter.marginBelow !== undefined) && (
            <MarginFilter
              value={filter.marginBelow}
              onChange={(marginBelow) => (setOpen(true), onChange({ marginBelow }, { replace: true }))}
            />
          )}
          {(isOpen || filter.expiringFiles) && (
            <ChoiceInput
              label={t('Files')}
              choices={[
                [undefined, t('Any or none')],
                [true, t('Expired or expiring')],
              ]}
              field={field(filter.expiringFiles || undefined, (expiringFiles) => ({ expiringFiles }))}
            />
          )}
          {(isOpen ? references : used).map(([name, label, resource]) => (
            <ReferencesInput<StoredRecord>
              key={name}
              label={label}
              placeholder={t('Any')}
              resource={resource}
              field={field(filter[name], (ids) => ({ [name]: ids }))}
            />
          ))}
        </section>
      )}
    </>
  );
}
