import { t } from '@varia/core/platform/i18n/translate.ts';
import pLimit from 'p-limit';
import { printCopy } from '../../catalogue/images/print-copy.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { unbroken } from '../typeset/breakable.ts';
import {
  addBookmarks,
  addLink,
  type Bookmark,
  contentOf,
  joinPdfs,
  type Place,
} from '../typeset/join-pdfs.ts';
import { forgetLayouts, type Pictures } from '../typeset/typeset.ts';
import type { Catalogue, Photo } from './compose.ts';
import { type Entry, layoutOf, listed, paginate, productsPart, setPart } from './paginate.ts';

/** The area of a line of the contents. */
type ListedLine = Parameters<typeof addLink>[1];

export async function picturesOf(photos: readonly Photo[], { files }: TaskContext): Promise<Pictures> {
  const byFile = new Map(photos.map((photo) => [photo.file, photo]));
  return new Map(
    await pLimit(6).map(
      byFile,
      async ([file, { fileName, pixels }]) => [file, await printCopy(files, fileName, pixels)] as const,
    ),
  );
}

function bookmarksOf(entries: readonly Entry[]): Bookmark[] {
  const sections: Bookmark[] = [];
  for (const { name, isSection, page, y } of entries)
    (isSection ? sections : sections.at(-1)?.children)?.push({ name: unbroken(name), page, y, children: [] });
  return sections;
}

export async function cataloguePdf(catalogue: Catalogue, context: TaskContext): Promise<Uint8Array> {
  const { frame, frontPages, runs, entries } = await paginate(catalogue, async (stretch) => {
    context.report(t('Setting the pages'), stretch.start / catalogue.items.length);
    await forgetLayouts();
    const part = productsPart(catalogue, stretch);
    const typeset = setPart(catalogue, part, await picturesOf(part.photos, context));
    return { ...layoutOf(typeset), content: typeset.pdf() };
  });
  await forgetLayouts();
  context.report(t('Sending'));
  const around = setPart(catalogue, frame, await picturesOf(frame.photos, context));
  const content = around.pdf();
  const { title, company, words } = catalogue.front.texts;
  const whole = await joinPdfs(
    [
      { content, count: frontPages },
      ...runs.map(({ made, pageCount }) => ({ content: made.content, count: pageCount })),
      { content, skipped: frontPages, count: 1 },
    ],
    unbroken(title),
  );
  whole.setAuthor(unbroken(company.name));
  whole.setLanguage(catalogue.look.language);
  const lines = around.labelled<ListedLine>('link');
  for (const [index, entry] of listed(entries).entries()) {
    const line = lines[index];
    if (line) addLink(whole, line, entry);
  }
  const opening = [
    { name: words.welcome, page: 2 },
    { name: words.contents, page: around.labelled<Place>('mark')[0]?.page ?? 3 },
  ].map((each) => ({ ...each, y: 0, isSection: true }));
  addBookmarks(whole, bookmarksOf([...opening, ...entries]));
  return contentOf(whole);
}
