import { variationTypes } from '@varia/core/contract/lookups.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Shapes } from 'lucide-react';
import { useState } from 'react';
import { useEntries } from '../../platform/data/server-data.ts';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { Card, Note } from '../../platform/form/layout.tsx';
import { Generator } from './generator.tsx';
import type { ProductForm } from './use-product-form.ts';
import { VariationGrid } from './variation-grid.tsx';

interface VariationsCardProps {
  form: ProductForm;
  currency: string;
  /** The template's. */
  usualTypeIds: number[];
}

export function VariationsCard({ form, currency, usualTypeIds }: VariationsCardProps) {
  const [isGenerating, setGenerating] = useState(false);
  const { typeIds, variations, name } = form.root.value;
  const types = useEntries(variationTypes, typeIds);
  const valueNames = new Map(types.flatMap(({ values }) => values.map((value) => [value.id, value.name])));
  const nameOf = (valueIds: number[]) =>
    valueIds.flatMap((id) => valueNames.get(id) ?? []).join(' · ') ||
    (typeIds.length > 0 ? '…' : name || t('The product'));
  const count = variations.filter(({ status }) => status === 'active').length;

  const actions = (
    <>
      <Note>
        {typeIds.length > 0 &&
          t('{count, plural, one {# variation} other {# variations}} by {types}', {
            count,
            types: types.map((type) => type.name).join(', '),
          })}
      </Note>
      {usePermissions().editsCatalogue && (
        <Button onClick={() => setGenerating(true)}>
          <Shapes />
          {typeIds.length > 0 ? t('Change types and values') : t('Generate variations')}
        </Button>
      )}
    </>
  );
  return (
    <Card title={t('Variations')} actions={actions}>
      <VariationGrid form={form} nameOf={nameOf} />

      {isGenerating && (
        <Generator field={form.root} {...{ currency, usualTypeIds }} onClose={() => setGenerating(false)} />
      )}
    </Card>
  );
}
