import { suggestVariations } from '@varia/core/contract/products.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Variation } from '@varia/core/pricing/product-records.ts';
import { useState } from 'react';
import { useSearch } from '../data/server-data.ts';
import { Combobox } from './combobox.tsx';

interface VariationSearchProps {
  label: string;
  isOffered?: (variation: Variation) => boolean;
  onPick: (variation: Variation) => void;
}

export function VariationSearch({ label, isOffered = () => true, onPick }: VariationSearchProps) {
  const [text, setText] = useState<string | null>(null);
  const q = text?.trim();
  const { items, isWaiting, failure } = useSearch(suggestVariations, q ? { q, limit: 50 } : null);
  const options = items.filter(isOffered).map((variation) => ({
    label: variation.name,
    detail: variation.sku,
    pick() {
      setText(null);
      onPick(variation);
    },
  }));
  return (
    <Combobox
      label={label}
      placeholder={t('Search by name, SKU or barcode')}
      empty={failure ?? (q ? null : t('Type a name or a SKU.'))}
      onText={setText}
      {...{ text, options, isWaiting }}
    />
  );
}
