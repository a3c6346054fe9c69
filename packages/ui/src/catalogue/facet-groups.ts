import type { FacetFilter, Facets } from '@varia/core/catalogue/facets.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';

interface Choice {
  id: number;
  name: string;
  count: number;
  swatch?: string | null;
  depth?: number;
}

export interface FacetGroup {
  key: string;
  label: string;
  /** The part of the filter that this group's choices go in. */
  field: keyof FacetFilter;
  choices: Choice[];
}

/** Each category followed by its subcategories. */
function asTree(categories: Facets['categories']): Choice[] {
  const ids = new Set(categories.map(({ id }) => id));
  const below = (parentId: number | null, depth: number): Choice[] =>
    categories
      .filter(
        (category) =>
          (category.parentId !== null && ids.has(category.parentId) ? category.parentId : null) === parentId,
      )
      .flatMap((category) => [{ ...category, depth }, ...below(category.id, depth + 1)]);
  return below(null, 0);
}

export function facetGroups({ categories, materials, variationTypes }: Facets): FacetGroup[] {
  const groups: FacetGroup[] = [
    { key: 'category', label: t('Category'), field: 'category', choices: asTree(categories) },
    { key: 'material', label: t('Material'), field: 'material', choices: materials },
    ...variationTypes.map(({ id, name, values }) => ({
      key: `type ${id}`,
      label: name,
      field: 'value' as const,
      choices: values,
    })),
  ];
  return groups.filter(({ choices }) => choices.length > 0);
}
