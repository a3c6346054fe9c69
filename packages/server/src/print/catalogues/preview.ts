import { createHash } from 'node:crypto';
import type {
  DatedDesign,
  previewCatalogue as endpoint,
  PreviewPage,
} from '@varia/core/contract/catalogues.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { LRUCache } from 'lru-cache';
import { mustGet } from '../../platform/db/rows.ts';
import { imageAddresses } from '../../platform/files/image-addresses.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { forgetLayouts } from '../typeset/typeset.ts';
import { type Catalogue, composeCatalogue } from './compose.ts';
import { gather, refuseIfTooLong } from './gather.ts';
import { layoutOf, paginate, type Part, productsPart, type ProductsLayout, setPart } from './paginate.ts';

type Placed = Omit<PreviewPage['photos'][number], 'image'> & { file: string; page: number };

/** The typesetter draws all pages as one picture: a group for each, and then the letters that they share. */
function splitPages(svg: string) {
  const end = svg.indexOf('\n    <defs');
  const groups = svg
    .slice(0, end)
    .split(/\n {4}<g\b[^>]*>/)
    .slice(1);
  const [, width = 0, total = 0] = /viewBox="0 0 (\S+) ([^"]+)"/.exec(svg)?.map(Number) ?? [];
  const height = total / groups.length;
  const letters = new Map(
    [...svg.slice(end).matchAll(/<symbol id="(\w+)".*?<\/symbol>/gs)].map(([symbol, id]) => [id, symbol]),
  );
  function page(index: number): string {
    const group = groups[index] ?? '';
    const used = [...new Set(Array.from(group.matchAll(/href="#(\w+)"/g), ([, id]) => id))].map((id) =>
      letters.get(id),
    );
    const start = `<svg viewBox="0 0 ${width} ${height}" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">`;
    return `${start}<g>${group}<defs>${used.join('')}</defs></svg>`.replace(/\n */g, '');
  }
  return { width, height, page };
}

const layoutKey = ({ typesetter }: Catalogue, { template, data }: Part) =>
  createHash('sha256')
    .update(JSON.stringify([typesetter.key, template, data]))
    .digest('base64');

/** An edit of the greeting or the cover leaves the products' pages as they were. */
const layouts = new LRUCache<string, ProductsLayout>({ max: 500 });
/** Scrolling asks for other pages of the same parts. */
const drawings = new LRUCache<string, ReturnType<typeof draw>>({ max: 3 });

function draw(catalogue: Catalogue, part: Part) {
  const typeset = setPart(catalogue, part);
  const files = new Map(part.photos.map(({ file, fileName }) => [file, fileName]));
  const photos = typeset
    .labelled<Placed>('photo')
    .map(({ file, ...place }) => ({ ...place, image: imageAddresses(mustGet(files, file)) }));
  return { ...splitPages(typeset.svg()), photos: groupBy(photos, ({ page }) => page) };
}

function drawn(catalogue: Catalogue, part: Part) {
  const key = layoutKey(catalogue, part);
  const drawing = drawings.get(key) ?? draw(catalogue, part);
  drawings.set(key, drawing);
  return drawing;
}

/** The PDF's own layout, but with its photographs left for the browser to put in, from the addresses that it has cached. */
export async function previewCatalogue(
  { design, firstPage, pages: count }: { design: DatedDesign; firstPage: number; pages: number },
  { database, location, report }: TaskContext,
): Promise<OutputOf<typeof endpoint>> {
  const gathered = await database.read((queries) => gather(queries, design));
  refuseIfTooLong(gathered, design);
  const catalogue = composeCatalogue(gathered, design, location, { isPreview: true });
  const { frame, frontPages, runs, pageCount } = await paginate(catalogue, async (stretch) => {
    const part = productsPart(catalogue, stretch);
    // The pages' numbers do not change their layout.
    const key = layoutKey(catalogue, productsPart(catalogue, { ...stretch, pagesBefore: 0 }));
    const known = layouts.get(key);
    if (known) return { ...known, part };
    if (stretch.start > 0) await forgetLayouts();
    report(t('Setting the pages'));
    const layout = layoutOf(setPart(catalogue, part));
    layouts.set(key, layout);
    return { ...layout, part };
  });
  const { width, height } = drawn(catalogue, frame);
  const first = Math.max(1, Math.min(firstPage, pageCount - count + 1));
  const pages = Array.from({ length: Math.min(count, pageCount) }, (_, index) => {
    const number = first + index;
    const run = runs.find(
      ({ pagesBefore, pageCount: own }) => number > pagesBefore && number <= pagesBefore + own,
    );
    const { page, photos } = drawn(catalogue, run?.made.part ?? frame);
    const inPart = run ? number - run.pagesBefore : Math.min(number, frontPages + 1);
    return {
      number,
      svg: page(inPart - 1),
      photos: (photos.get(inPart) ?? []).map(({ page: _page, ...place }) => place),
    };
  });
  await forgetLayouts(1);
  return { width, height, pageCount, pages, withoutFont: catalogue.typesetter.withoutFont };
}
