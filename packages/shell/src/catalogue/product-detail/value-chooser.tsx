import { variationTypes } from '@varia/core/contract/lookups.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { fold, nameKey } from '@varia/core/platform/search/fold.ts';
import { Swatch } from '@varia/ui/catalogue/swatch.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { ListChecks, Plus } from 'lucide-react';
import { useState } from 'react';
import { showProblem, write } from '../../platform/data/server-data.ts';
import { Combobox } from '../../platform/form/combobox.tsx';
import type { VariationType } from './generator-plan.ts';

interface ValueChooserProps {
  type: VariationType;
  chosen: number[];
  onChange: (change: (chosen: number[]) => number[]) => void;
}

/** Names separated by semicolons are added together, as values of the type if it lacks them. */
export function ValueChooser({ type, chosen, onChange }: ValueChooserProps) {
  const [text, setText] = useState<string | null>(null);
  const values = type.values.flatMap(({ id, ...value }) => (id === null ? [] : { ...value, id }));
  const offered = values.filter(
    ({ id, name, status }) =>
      status === 'active' && !chosen.includes(id) && fold(name).includes(fold(text ?? '')),
  );
  const typed = [
    ...new Map((text ?? '').split(';').map((name) => [nameKey(name), name.trim()])).values(),
  ].filter((name) => name !== '');
  const isNew = (name: string, { values: known }: VariationType) =>
    !known.some((value) => nameKey(value.name) === nameKey(name));

  function choose(ids: number[]) {
    setText('');
    onChange((all) => [...new Set([...all, ...ids])]);
  }
  async function addTyped() {
    setText('');
    const latest = await api.call(variationTypes.get, { id: type.id });
    const added = typed.filter((name) => isNew(name, latest)).map((name) => ({ name }));
    const saved = await write(variationTypes.update, {
      id: latest.id,
      version: latest.version,
      values: [...latest.values, ...added],
    });
    const ids = saved.values.flatMap(({ id, name }) =>
      id !== null && typed.some((each) => nameKey(each) === nameKey(name)) ? id : [],
    );
    onChange((all) => [...new Set([...all, ...ids])]);
  }

  const exactFirst = offered.toSorted(
    (a, b) => Number(fold(b.name) === fold(text ?? '')) - Number(fold(a.name) === fold(text ?? '')),
  );
  const options = [
    ...(offered.length > 1 && !text
      ? [
          {
            label: t('All {count}', { count: offered.length }),
            mark: <ListChecks />,
            pick: () => (choose(offered.map(({ id }) => id)), setText(null)),
          },
        ]
      : []),
    ...exactFirst.map(({ id, name, code, swatch }) => ({
      label: name,
      detail: code,
      mark: <Swatch colour={swatch} />,
      pick: () => choose([id]),
    })),
    ...(typed.length > 1 || typed.some((name) => isNew(name, type))
      ? [
          {
            label: t('Add “{typed}”', { typed: typed.join('”, “') }),
            mark: <Plus />,
            pick: () =>
              void addTyped().catch((error: unknown) => showProblem(t('No value was added'), error)),
          },
        ]
      : []),
  ];
  return (
    <Combobox
      label={type.name}
      placeholder={t('Choose values, or type new ones with ; between them')}
      empty={t('Type a name to add a value.')}
      text={text}
      onText={setText}
      options={options}
      chips={values
        .filter(({ id }) => chosen.includes(id))
        .map(({ id, name, swatch }) => ({
          key: id,
          label: name,
          mark: <Swatch colour={swatch} />,
          remove: () => onChange((all) => all.filter((other) => other !== id)),
        }))}
    />
  );
}
