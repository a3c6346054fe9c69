import { t } from '@varia/core/platform/i18n/translate.ts';
import type { VariationType } from '@varia/core/pricing/variation.ts';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { Select } from '@varia/ui/controls/select.tsx';
import styles from './product-card.module.css';

/** What a user has narrowed one product's variations to. */
export interface Narrowed {
  text: string;
  valueByType: Record<number, number | undefined>;
}

export const notNarrowed: Narrowed = { text: '', valueByType: {} };

interface NarrowingProps {
  productName: string;
  types: VariationType[];
  narrowed: Narrowed;
  onChange: (narrowed: Narrowed) => void;
}

export function Narrowing({ productName, types, narrowed, onChange }: NarrowingProps) {
  return (
    <div className={styles.narrowing}>
      {types.map(({ id, name, values }) => (
        <Select
          key={id}
          label={t('{name} of {productName}', { name, productName })}
          choices={[
            { value: '', label: t('{name}: any', { name }) },
            ...values.map((value) => ({ value: String(value.id), label: value.name })),
          ]}
          value={String(narrowed.valueByType[id] ?? '')}
          onChange={(value) =>
            onChange({
              ...narrowed,
              valueByType: { ...narrowed.valueByType, [id]: Number(value) || undefined },
            })
          }
        />
      ))}
      <SearchField
        label={t('Find a variation of {productName}', { productName })}
        placeholder={t('Find a variation')}
        value={narrowed.text}
        onChange={(text) => onChange({ ...narrowed, text })}
      />
    </div>
  );
}
