import type { OutputOf } from '@varia/core/api/endpoint.ts';
import type {
  DatedDesign,
  previewCatalogue as endpoint,
  PreviewPage,
} from '@varia/core/api/endpoints/catalogues.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { imageAddresses } from '../../platform/files/image-addresses.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { composeCatalogue } from './compose.ts';
import { gather, refuseIfTooLong } from './gather.ts';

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
  return { width, height, pageCount: groups.length, page };
}

let last:
  | {
      key: string;
      pages: ReturnType<typeof splitPages>;
      photos: Map<number, Placed[]>;
      forget: NodeJS.Timeout;
    }
  | undefined;

/** Scrolling asks for other pages of the same catalogue, which need not be set again. */
function laidOut({ text, typeset }: ReturnType<typeof composeCatalogue>, template: number) {
  const key = template + text;
  if (last?.key === key) return last;
  clearTimeout(last?.forget);
  const { compiler, document } = typeset();
  const placed: Placed[] = compiler.query(document, { selector: '<photo>', field: 'value' });
  const pages = splitPages(compiler.plainSvg(document));
  // The typesetter's memory of this layout speeds the next edit. It belongs to the process, so it is given back in time.
  compiler.evictCache(1);
  last = {
    key,
    pages,
    photos: groupBy(placed, ({ page }) => page),
    forget: setTimeout(() => compiler.evictCache(0), 60_000),
  };
  return last;
}

/** The PDF's own layout, but with its photographs left for the browser to put in, from the addresses that it has cached. */
export async function previewCatalogue(
  { design, firstPage, pages: count }: { design: DatedDesign; firstPage: number; pages: number },
  { database, location }: TaskContext,
): Promise<OutputOf<typeof endpoint>> {
  const gathered = await database.read((queries) => gather(queries, design));
  refuseIfTooLong(gathered, design);
  const composed = composeCatalogue(gathered, design, location, { isPreview: true });
  const {
    pages: { page, ...size },
    photos,
  } = laidOut(composed, design.template);
  const first = Math.max(1, Math.min(firstPage, size.pageCount - count + 1));
  const pages = Array.from({ length: Math.min(count, size.pageCount) }, (_, index) => ({
    number: first + index,
    svg: page(first + index - 1),
    photos: (photos.get(first + index) ?? []).map(({ file, page: _page, ...place }) => ({
      ...place,
      image: imageAddresses(mustGet(composed.wanted, file).fileName),
    })),
  }));
  return { ...size, pages, withoutFont: composed.withoutFont };
}
