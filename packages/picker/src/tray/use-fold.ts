import { formatCount, formatNumber } from '@varia/core/formats/numbers.ts';
import { hintFor } from '@varia/core/selection/hints.ts';
import type { Line, List, ListName } from '@varia/core/selection/lists.ts';
import { useState } from 'react';
import { LONG_LIST } from '../selection/picking.ts';

/** Folds the earlier lines of a very long list away, but none that is gone or has a new price. */
export function useFold(list: List, name: ListName) {
  const [isWhole, setWhole] = useState(false);
  const [wasFolded, setFolded] = useState(false);
  // It stays folded as it shrinks, or removing a line would put another hundred under the pointer.
  const isFolded = list.length >= 2 * LONG_LIST || (wasFolded && list.length > LONG_LIST);
  if (isFolded !== wasFolded) setFolded(isFolded);

  const isAway = ({ isGone, pickedAt }: Line, index: number) =>
    isFolded && !isWhole && index < list.length - LONG_LIST && !isGone && !pickedAt;
  const away = list.filter(isAway);
  const hinted = away.filter((line) => hintFor(line, name) !== null).length;
  const hints = hinted > 0 ? `, ${formatNumber(hinted)} with a hint` : '';
  return {
    shown: list.filter((line, index) => !isAway(line, index)),
    offer: away.length > 0 ? `Show ${formatCount(away.length, 'earlier line')}${hints}` : null,
    unfold: () => setWhole(true),
  };
}
