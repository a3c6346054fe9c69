import {
  hold,
  lineOf,
  withFlags,
  type HeldOption,
  type Line,
  type List,
  type ListName,
} from '@varia/core/picking/selection/lists.ts';
import type { LinkedOption } from '@varia/core/pricing/variation-list.ts';
import { atom, useAtomValue } from 'jotai';
import { selectAtom } from 'jotai/utils';
import { useDeferredValue, useMemo } from 'react';
import { listsAtom, LONG_LIST } from './picking.ts';

/** Each row watches its own variation, so a toggle renders one row however many are on screen. */
export function useLine(id: string, name: ListName): Line | undefined {
  return useAtomValue(useMemo(() => atom((get) => lineOf(get(listsAtom)[name], id)), [id, name]));
}

/** The server's options, each flagged with the lists that have it. A toggle changes only its own. */
export function useHeldOptions(options: readonly LinkedOption[], pricedFor: string): readonly HeldOption[] {
  return useAtomValue(
    useMemo(() => {
      const held = options.map((option) => hold(option, pricedFor));
      return selectAtom(listsAtom, (lists, before: readonly HeldOption[] = held) => withFlags(before, lists));
    }, [options, pricedFor]),
  );
}

/** A list for what draws or packs all of it. A long one follows a tick once that has been painted. */
export function useWholeList(name: ListName): List {
  const lists = useAtomValue(listsAtom);
  const painted = useDeferredValue(lists);
  return (lists[name].length >= LONG_LIST ? painted : lists)[name];
}
