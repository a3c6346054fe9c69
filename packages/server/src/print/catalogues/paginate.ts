import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import type { Place } from '../typeset/join-pdfs.ts';
import { bytesFor, inRuns, type Layout, type Run, type Stretch } from '../typeset/runs.ts';
import type { Pictures, Typeset } from '../typeset/typeset.ts';
import type { Catalogue, Photo } from './compose.ts';
import frame from './templates/frame.typ';
import lookbook from './templates/lookbook.typ';
import trade from './templates/trade.typ';

/* The PDF and its preview both come from here, so that their pages are the same. */

/** Past this the contents list sections alone. The bookmarks always have every product. */
const MOST_LISTED = 240;

/** A section, a product or the closing page, and where it stands in the whole catalogue. */
export interface Entry extends Place {
  name: string;
  isSection: boolean;
}

interface Mark extends Place {
  item: number;
  isAtTop: boolean;
}

export interface ProductsLayout extends Layout {
  marks: Mark[];
}

/** What one call of the typesetter sets. */
export interface Part {
  template: string;
  data: Record<string, object>;
  photos: Photo[];
}

export const setPart = ({ typesetter }: Catalogue, { template, data }: Part, pictures?: Pictures) =>
  typesetter.set(template, data, pictures);

export function productsPart(
  { look, front, sections, items }: Catalogue,
  { start, end, pagesBefore }: Stretch,
): Part {
  const own = items.slice(start, end).map((each, item) => ({ ...each, item }));
  const run = {
    pagesBefore,
    sections: [...groupBy(own, ({ section }) => section)].map(([section, products]) => ({
      name: sections[section],
      number: section + 1,
      skipped: products[0]?.index,
      products: products.map(({ texts, item }) => ({ ...texts, item })),
    })),
  };
  return {
    template: front.texts.template === 1 ? lookbook : trade,
    data: { look, run },
    photos: own.flatMap(({ photos }) => photos),
  };
}

export function layoutOf(typeset: Typeset): ProductsLayout {
  const marks = typeset.labelled<Mark>('mark');
  return { pageCount: typeset.pageCount, marks, pageTops: marks.filter(({ isAtTop }) => isAtTop) };
}

function entriesOf(
  { front, sections, items }: Catalogue,
  places: readonly Place[],
  lastPage: number,
): Entry[] {
  return [
    ...items.flatMap(({ texts: { name }, section, index }, item) => {
      const { page, y } = places[item] ?? { page: 0, y: 0 };
      const product = { name, isSection: false, page, y };
      return index > 0
        ? [product]
        : [{ name: sections[section] ?? '', isSection: true, page, y: 0 }, product];
    }),
    { name: front.texts.words.contact, isSection: true, page: lastPage, y: 0 },
  ];
}

export const listed = (entries: Entry[]) =>
  entries.filter(({ isSection }) => isSection || entries.length <= MOST_LISTED);

/** The cover, the greeting and the contents, and after them the closing page. */
function framePart({ look, front }: Catalogue, entries: Entry[]): Part {
  return {
    template: frame,
    data: { look, front: front.texts, contents: listed(entries) },
    photos: front.photos,
  };
}

/** `layOut` sets a stretch of products, and may keep what it wants of it. */
export async function paginate<Made extends ProductsLayout>(
  catalogue: Catalogue,
  layOut: (stretch: Stretch) => Promise<Made>,
) {
  // The contents are set once without page numbers or photographs, to learn on which page the products begin.
  const bare = { ...catalogue, look: { ...catalogue.look, isPreview: true } };
  const frontPages = setPart(bare, framePart(bare, entriesOf(bare, [], 0))).pageCount - 1;
  const sizes = catalogue.items.map(({ cells, photos }) =>
    photos.reduce((bytes, { pixels }) => bytes + bytesFor.photograph(pixels), bytesFor.cells(cells)),
  );
  const runs: Run<Made>[] = await inRuns(sizes, layOut, frontPages);
  const places = runs.flatMap(({ start, end, pagesBefore, made }) =>
    made.marks
      .filter(({ item }) => start + item < end)
      .map(({ page, y }) => ({ page: pagesBefore + page, y })),
  );
  const pageCount = runs.reduce((sum, run) => sum + run.pageCount, frontPages + 1);
  const entries = entriesOf(catalogue, places, pageCount);
  return { frame: framePart(catalogue, entries), frontPages, runs, entries, pageCount };
}
