import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { fold } from '@varia/core/platform/search/fold.ts';
import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../controls/button.tsx';
import { Checkbox } from '../controls/checkbox.tsx';
import { Popover } from '../controls/popover.tsx';
import { SearchField } from '../controls/search-field.tsx';
import styles from './facet-filters.module.css';
import type { FacetGroup } from './facet-groups.ts';
import { Swatch } from './swatch.tsx';

const SEARCHABLE_FROM = 13;
const MOST_CHOICES = 200;

interface FacetFilterProps {
  group: FacetGroup;
  /** May hold the choices of other groups too, which are passed through. */
  chosen: number[];
  onChange: (chosen: number[]) => void;
}

function Choices({ group: { label, choices }, chosen, onChange }: FacetFilterProps) {
  const [query, setQuery] = useState('');
  const matching = choices.filter(({ name }) => fold(name).includes(fold(query)));
  const others = chosen.filter((id) => !choices.some((choice) => choice.id === id));
  return (
    <>
      {(choices.length >= SEARCHABLE_FROM || query !== '') && (
        <div className={styles.find}>
          <SearchField
            label={t('Find in {label}', { label })}
            placeholder={t('Find')}
            value={query}
            onChange={setQuery}
          />
        </div>
      )}
      <ul className={styles.choices}>
        {matching.slice(0, MOST_CHOICES).map(({ id, name, count, swatch, depth = 0 }) => (
          <li key={id}>
            <label style={{ paddingLeft: query === '' ? depth * 16 : 0 }}>
              <Checkbox
                checked={chosen.includes(id)}
                onChange={(isChosen) =>
                  onChange(isChosen ? [...chosen, id] : chosen.filter((other) => other !== id))
                }
              />
              <Swatch colour={swatch} />
              <span className={styles.name}>{name}</span>{' '}
              <span className={styles.count}>{formatNumber(count)}</span>
            </label>
          </li>
        ))}
        {matching.length === 0 && <li className={styles.note}>{t('Nothing has that name.')}</li>}
        {matching.length > MOST_CHOICES && (
          <li className={styles.note}>
            {t('Type to find the other {count}.', { count: formatNumber(matching.length - MOST_CHOICES) })}
          </li>
        )}
      </ul>
      <Button
        look="link"
        className={styles.clear}
        aria-disabled={others.length === chosen.length}
        onClick={() => onChange(others)}
      >
        {t('Clear')}
      </Button>
    </>
  );
}

export function FacetFilter(props: FacetFilterProps) {
  const { label, choices } = props.group;
  const [first, ...more] = choices.filter(({ id }) => props.chosen.includes(id));
  const trigger = (
    <>
      <span className={styles.name}>{first ? `${label}: ${first.name}` : label}</span>
      {more.length > 0 && ` +${more.length}`}
      <ChevronDown />
    </>
  );
  return (
    <Popover label={label} trigger={trigger} triggerClassName={clsx(styles.chip, first && styles.active)}>
      <Choices {...props} />
    </Popover>
  );
}
