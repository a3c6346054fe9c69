import { createHash } from 'node:crypto';
import {
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFName,
  type PDFObject,
  PDFRawStream,
  type PDFRef,
} from '@cantoo/pdf-lib';

/** `count` pages of a PDF, after the first `skipped`. */
export interface PdfPart {
  content: Uint8Array;
  skipped?: number;
  count: number;
}

/** A page's number, and the distance from its top in points. */
export interface Place {
  page: number;
  y: number;
}

export interface Bookmark extends Place {
  name: string;
  children: Bookmark[];
}

/** Without the date and the library's name, so that the same data gives the same file. */
const AS_IT_IS = { updateMetadata: false, parseSpeed: Infinity };

/** Each part brings its own copy of a photograph that several of them show. */
function dropRepeatedPhotographs({ context }: PDFDocument): void {
  const firsts = new Map<string, PDFRef>();
  const replacements = new Map<PDFObject, PDFRef>();
  const objects = context.enumerateIndirectObjects();
  for (const [ref, object] of objects) {
    if (
      !(object instanceof PDFRawStream) ||
      object.dict.get(PDFName.of('Filter')) !== PDFName.of('DCTDecode')
    )
      continue;
    const hash = createHash('sha256').update(object.contents).digest('base64');
    const first = firsts.get(hash) ?? ref;
    firsts.set(hash, first);
    if (first === ref) continue;
    replacements.set(ref, first);
    context.delete(ref);
  }
  function redirect(object: PDFObject): void {
    if (object instanceof PDFRawStream) redirect(object.dict);
    if (!(object instanceof PDFDict)) return;
    for (const [key, value] of object.entries()) {
      const first = replacements.get(value);
      if (first) object.set(key, first);
      else redirect(value);
    }
  }
  for (const [, object] of objects) redirect(object);
}

export async function joinPdfs(parts: readonly PdfPart[], title: string): Promise<PDFDocument> {
  const whole = await PDFDocument.create(AS_IT_IS);
  whole.setTitle(title);
  for (const { content, skipped = 0, count } of parts) {
    const part = await PDFDocument.load(content, AS_IT_IS);
    const pages = await whole.copyPages(part, part.getPageIndices().slice(skipped, skipped + count));
    for (const page of pages) whole.addPage(page);
  }
  dropRepeatedPhotographs(whole);
  return whole;
}

/** Prints each page of `layer` over the page with the same number. */
export async function overprint(whole: PDFDocument, layer: Uint8Array): Promise<void> {
  const source = await PDFDocument.load(layer, AS_IT_IS);
  for (const [index, page] of (await whole.embedPages(source.getPages())).entries())
    whole.getPage(index).drawPage(page);
}

function destinationOf(whole: PDFDocument, { page, y }: Place) {
  const target = whole.getPage(page - 1);
  return [target.ref, 'XYZ', 0, target.getHeight() - y, 0];
}

/** Makes an area, measured from the top left of its page, lead to another place. */
export function addLink(
  whole: PDFDocument,
  { page, x, y, width, height }: Place & { x: number; width: number; height: number },
  to: Place,
): void {
  const source = whole.getPage(page - 1);
  const top = source.getHeight() - y;
  const link = whole.context.obj({
    Type: 'Annot',
    Subtype: 'Link',
    Rect: [x, top - height, x + width, top],
    Border: [0, 0, 0],
    Dest: destinationOf(whole, to),
  });
  source.node.addAnnot(whole.context.register(link));
}

export function addBookmarks(whole: PDFDocument, bookmarks: readonly Bookmark[]): void {
  const { context } = whole;
  function addUnder(parent: PDFRef, siblings: readonly Bookmark[]) {
    const refs = siblings.map(() => context.nextRef());
    for (const [index, { name, children, ...place }] of siblings.entries()) {
      const own = refs[index] ?? parent;
      const entry = context.obj({
        Title: PDFHexString.fromText(name),
        Dest: destinationOf(whole, place),
        Parent: parent,
        Prev: refs[index - 1],
        Next: refs[index + 1],
        // A negative count keeps the entry folded.
        ...(children.length > 0 && { ...addUnder(own, children), Count: -children.length }),
      });
      context.assign(own, entry);
    }
    return { First: refs[0], Last: refs.at(-1) };
  }
  const root = context.nextRef();
  context.assign(
    root,
    context.obj({ Type: 'Outlines', ...addUnder(root, bookmarks), Count: bookmarks.length }),
  );
  whole.catalog.set(PDFName.of('Outlines'), root);
}

export const contentOf = (whole: PDFDocument) =>
  whole.save({ useObjectStreams: false, objectsPerTick: Infinity });
