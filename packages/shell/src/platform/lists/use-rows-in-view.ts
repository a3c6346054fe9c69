import { useState, type UIEvent } from 'react';

const SPARE_ROWS = 8;

/** Which rows of a long list need to exist. `rowAt` gives the row at a distance from its top, and `mostInView` is how many its box can show. */
export function useRowsInView(count: number, rowAt: (top: number) => number, mostInView: number) {
  const [top, setTop] = useState(0);
  const first = Math.max(0, Math.min(top, count - mostInView) - SPARE_ROWS);
  return {
    rows: Array.from(
      { length: Math.min(count - first, mostInView + 2 * SPARE_ROWS) },
      (_, index) => first + index,
    ),
    /** Makes the rows from this one on exist at once, ahead of the scroll event. */
    skipTo: setTop,
    onScroll: ({ currentTarget }: UIEvent) => setTop(rowAt(currentTarget.scrollTop)),
  };
}
