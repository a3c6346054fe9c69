import type { InputOf } from '@varia/core/api/endpoint.ts';
import { pickForCatalogue, type Design } from '@varia/core/api/endpoints/catalogues.ts';
import { store } from '@varia/ui/app/store.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { navigate } from '../../app/location.ts';
import { paths } from '../../app/paths.ts';
import { showProblem } from '../../resource/server-data.ts';

export type Source = InputOf<typeof pickForCatalogue>;
export type Contents = Pick<Design, 'productIds' | 'leftOutIds'>;

/** What the next new catalogue starts with. Thousands of ids would not fit in its address. */
export const startingAtom = atom<Contents | null>(null);

/** A bundle among the lines stands for its parts. */
export const sourceOfLines = (
  lines: readonly { id: string; parts?: readonly { id: string }[] }[],
): Source => ({
  variationIds: lines.flatMap((line) => line.parts ?? line).map(({ id }) => id),
});

export async function startCatalogue(source: Source): Promise<void> {
  try {
    store.set(startingAtom, await api.call(pickForCatalogue, source));
    navigate(paths.catalogBuilder1);
  } catch (error) {
    await showProblem('No catalogue was started', error);
  }
}
