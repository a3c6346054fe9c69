import { lineOf, type Line, type ListName } from '@varia/core/selection/lists.ts';
import { atom, useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { listsAtom } from './lists-state.ts';

/** Each row watches its own variation, so a toggle renders one row however many are on screen. */
export function useLine(id: string, name: ListName): Line | undefined {
  return useAtomValue(useMemo(() => atom((get) => lineOf(get(listsAtom)[name], id)), [id, name]));
}
