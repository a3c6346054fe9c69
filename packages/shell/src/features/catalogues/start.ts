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

const empty: Contents = { productIds: [], leftOutIds: [] };

/** What the next new catalogue starts with. Thousands of ids would not fit in its address. */
export const startingAtom = atom<Contents | null>(null);

/** A bundle among the lines stands for its parts. */
export const sourceOfLines = (
  lines: readonly { id: string; parts?: readonly { id: string }[] }[],
): Source => ({
  variationIds: lines.flatMap((line) => line.parts ?? line).map(({ id }) => id),
});

/** A product that is there already keeps its place, and gains the variations that are named. */
export async function withSource({ productIds, leftOutIds }: Contents, source: Source): Promise<Contents> {
  const picked = await api.call(pickForCatalogue, source);
  const [had, named] = [new Set(productIds), new Set(source.variationIds)];
  return {
    productIds: [...new Set([...productIds, ...picked.productIds])],
    leftOutIds: [
      ...new Set([
        ...leftOutIds.filter((id) => !named.has(id)),
        ...picked.leftOut.filter(({ productId }) => !had.has(productId)).map(({ id }) => id),
      ]),
    ],
  };
}

export async function startCatalogue(source: Source): Promise<void> {
  try {
    store.set(startingAtom, await withSource(empty, source));
    navigate(paths.catalogBuilder1);
  } catch (error) {
    await showProblem('No catalogue was started', error);
  }
}
