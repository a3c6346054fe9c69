import type { Combination } from '@varia/core/catalogue/combinations.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { searchTerms, searchText } from '@varia/core/platform/search/terms.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { useState } from 'react';
import type { Field } from '../../platform/form/field.ts';
import { useRowsInView } from '../../platform/lists/use-rows-in-view.ts';
import { isTicked, type Choices } from './generator-plan.ts';
import styles from './generator.module.css';

const ROW_HEIGHT = 30;

interface CombinationListProps {
  open: Combination[];
  ticks: Field<Choices['ticks']>;
  nameOf: (valueIds: number[]) => string;
  skus: ReadonlyMap<string, string>;
}

export function CombinationList({ open, ticks, nameOf, skus }: CombinationListProps) {
  const [query, setQuery] = useState('');
  const terms = searchTerms(query);
  const shown = open.filter(({ valueIds }) =>
    terms.every((term) => searchText([nameOf(valueIds)]).includes(term)),
  );
  const inView = useRowsInView(shown.length, (top) => Math.floor(top / ROW_HEIGHT), 8);
  const tick = (some: Combination[], isOn: boolean) =>
    ticks.update((all) => ({
      ...all,
      ...Object.fromEntries(some.map(({ valueIds }) => [valueIds.join(), isOn])),
    }));

  return (
    <div className={styles.combinations}>
      <header>
        <SearchField label={t('Find combinations')} value={query} onChange={setQuery} />
        <Button look="link" onClick={() => tick(shown, true)}>
          {query ? t('Tick these') : t('Tick all')}
        </Button>
        <Button look="link" onClick={() => tick(shown, false)}>
          {query ? t('Leave these out') : t('Leave all out')}
        </Button>
      </header>
      <div onScroll={inView.onScroll}>
        <ul aria-label={t('Combinations')} style={{ height: shown.length * ROW_HEIGHT }}>
          {inView.rows.map((index) => {
            const combination = shown[index];
            if (!combination) return null;
            const { valueIds, state } = combination;
            return (
              <li key={valueIds.join()} style={{ top: index * ROW_HEIGHT }}>
                <label>
                  <Checkbox
                    checked={isTicked(ticks.value, combination)}
                    onChange={(isOn) => tick([combination], isOn)}
                  />
                  {nameOf(valueIds)}
                </label>
                {state !== 'new' && (
                  <Badge>{state === 'archived' ? t('Archived') : t('Left out before')}</Badge>
                )}
                <small>{skus.get(valueIds.join())}</small>
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
