/*
 * A long document is set in runs of a few dozen pages, so that its length does not decide how much memory it takes.
 * Each run gives its last page up to the next one, which therefore starts at the top of a page and leaves no gap.
 */

/** What the typesetter may hold at a time, by the estimates below. */
const RUN_BYTES = 150_000_000;

export const bytesFor = {
  cells: (count: number) => count * 11_000,
  /** The typesetter decodes each photograph, though it embeds the file as it is. */
  photograph: (pixels: number) => 4 * pixels ** 2,
};

/** The items from `start` up to, but without, `end`. */
export interface Stretch {
  start: number;
  end: number;
  pagesBefore: number;
}

export interface Layout {
  pageCount: number;
  /** The items with which a page begins. Items are counted from 0 and pages from 1, both within the run. */
  pageTops: { item: number; page: number }[];
}

/** What is kept of a stretch that has been laid out. */
export interface Run<Made> extends Stretch {
  pageCount: number;
  made: Made;
}

function endOfStretch(sizes: readonly number[], start: number): number {
  let end = start + 1;
  let bytes = sizes[start] ?? 0;
  for (; end < sizes.length; end += 1) {
    bytes += sizes[end] ?? 0;
    if (bytes > RUN_BYTES) break;
  }
  return end;
}

export const fitsOneRun = (sizes: readonly number[]) => endOfStretch(sizes, 0) >= sizes.length;

/** `sizes` has the memory that each item takes. The run's `made` may have more pages than are to be kept. */
export async function inRuns<Made extends Layout>(
  sizes: readonly number[],
  layOut: (stretch: Stretch) => Promise<Made>,
  frontPages = 0,
): Promise<Run<Made>[]> {
  const runs: Run<Made>[] = [];
  let start = 0;
  let pagesBefore = frontPages;
  while (start < sizes.length) {
    const end = endOfStretch(sizes, start);
    const made = await layOut({ start, end, pagesBefore });
    const count = end - start;
    // If no page in the second half begins with an item, all pages are kept, and the next run starts a new one.
    const top = end < sizes.length ? made.pageTops.findLast(({ item }) => item >= count / 2) : undefined;
    const pageCount = top ? top.page - 1 : made.pageCount;
    runs.push({ start, end: start + (top?.item ?? count), pagesBefore, pageCount, made });
    start += top?.item ?? count;
    pagesBefore += pageCount;
  }
  return runs;
}
