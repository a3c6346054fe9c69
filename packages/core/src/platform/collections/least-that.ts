/** The least whole number from `low` that passes, found by halving. `high` is taken to pass, and is never tried. */
export function leastThat(low: number, high: number, passes: (value: number) => boolean): number {
  let from = low;
  let to = high;
  while (from < to) {
    const middle = Math.floor((from + to) / 2);
    if (passes(middle)) to = middle;
    else from = middle + 1;
  }
  return to;
}
