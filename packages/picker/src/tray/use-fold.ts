import { hintFor } from '@varia/core/picking/selection/hints.ts';
import type { Line, List, ListName } from '@varia/core/picking/selection/lists.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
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
  const offer =
    hinted > 0
      ? t('Show {count, plural, one {# earlier line} other {# earlier lines}}, {hinted} with a hint', {
          count: away.length,
          hinted: formatNumber(hinted),
        })
      : t('Show {count, plural, one {# earlier line} other {# earlier lines}}', { count: away.length });
  return {
    shown: list.filter((line, index) => !isAway(line, index)),
    offer: away.length > 0 ? offer : null,
    unfold: () => setWhole(true),
  };
}
