import { storageKeys } from '@varia/core/storage/keys.ts';
import buttons from '@varia/ui/controls/button.module.css';
import { Button } from '@varia/ui/controls/button.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { Popover } from '@varia/ui/controls/popover.tsx';
import { clsx } from 'clsx';
import { Columns3 } from 'lucide-react';
import * as v from 'valibot';
import { useRemembered } from '../../platform/data/use-remembered.ts';
import styles from './column-choice.module.css';
import { costColumns, productColumns } from './product-columns.tsx';

const TitlesSchema = v.array(v.string());
const usual = productColumns.map(({ title }) => title);
const ofCosts = costColumns.filter(({ title }) => !usual.includes(title));

/** The columns that the user has chosen, whether any needs the costs, and the control that chooses them. */
export function useColumnChoice(seesCosts: boolean) {
  const [stored, remember] = useRemembered(storageKeys.productColumns, TitlesSchema);
  const titles = stored ?? usual;
  const offered = [...productColumns.slice(1), ...(seesCosts ? ofCosts : [])];
  const chosen = offered.filter(({ title }) => titles.includes(title));
  // A chosen column gives way only on a phone, and shares the room with the others until then.
  const fitted = chosen.map((column): (typeof chosen)[number] => ({
    ...column,
    wraps: true,
    hiddenWhen: column.title === 'Price' ? undefined : 'narrow',
    width:
      typeof column.width === 'number'
        ? `min(${column.width}px, ${Math.floor(70 / chosen.length)}cqw)`
        : column.width,
  }));

  const control = (
    <Popover
      label="Columns"
      triggerClassName={clsx(buttons.button, buttons.plain)}
      trigger={
        <>
          <Columns3 /> Columns
        </>
      }
    >
      <div className={styles.choices}>
        {offered.map(({ title }) => (
          <label key={title}>
            <Checkbox
              checked={titles.includes(title)}
              onChange={(isOn) =>
                remember(isOn ? [...titles, title] : titles.filter((other) => other !== title))
              }
            />
            {title}
          </label>
        ))}
        {stored && (
          <Button look="link" onClick={() => remember(null)}>
            Back to the usual columns
          </Button>
        )}
      </div>
    </Popover>
  );
  return {
    columns: stored ? [...productColumns.slice(0, 1), ...fitted] : productColumns,
    needsCosts: chosen.some((column) => ofCosts.includes(column)),
    control,
  };
}
