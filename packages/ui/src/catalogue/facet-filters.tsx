import {
  hasFilter,
  noFilter,
  type FacetFilter as Filter,
  type Facets,
} from '@varia/core/catalogue/facets.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useState } from 'react';
import { Button } from '../controls/button.tsx';
import { FacetFilter } from './facet-filter.tsx';
import styles from './facet-filters.module.css';
import { facetGroups } from './facet-groups.ts';

/** A real shop has dozens of variation types. Past these, only filters in use show until asked for. */
const GROUPS_SHOWN = 5;

interface FacetFiltersProps {
  facets: Facets | undefined;
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function FacetFilters({ facets, filter, onChange }: FacetFiltersProps) {
  const [showsAll, setShowsAll] = useState(false);
  const { category, material, value } = filter;
  const groups = facets ? facetGroups(facets) : [];
  const shown = groups.filter(
    ({ field, choices }, index) =>
      showsAll ||
      index < GROUPS_SHOWN ||
      groups.length === GROUPS_SHOWN + 1 ||
      choices.some(({ id }) => filter[field].includes(id)),
  );
  if (facets && groups.length === 0 && !hasFilter(filter)) return null;
  return (
    <fieldset aria-label={t('Filters')} className={styles.filters}>
      {shown.map((group) => (
        <FacetFilter
          key={group.key}
          group={group}
          chosen={filter[group.field]}
          onChange={(chosen) => onChange({ category, material, value, [group.field]: chosen })}
        />
      ))}
      {shown.length < groups.length && (
        <Button look="link" onClick={() => setShowsAll(true)}>
          {t('{count} more', { count: groups.length - shown.length })}
        </Button>
      )}
      {hasFilter(filter) && (
        <Button look="link" onClick={() => onChange(noFilter)}>
          {t('Clear filters')}
        </Button>
      )}
    </fieldset>
  );
}
