import { t } from '@varia/core/platform/i18n/translate.ts';
import { type LabelSheetName, labelSheets } from '@varia/core/print/label-sheets.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { breakable } from '../typeset/breakable.ts';
import { widthOf } from '../typeset/fonts.ts';
import { contentOf, joinPdfs, type PdfPart } from '../typeset/join-pdfs.ts';
import { forgetLayouts, refuseWithoutFont, typesetterFor } from '../typeset/typeset.ts';
import { barcodeOf } from './barcode.ts';
import template from './labels.typ';

/** What several labels have in common. */
export interface LabelKind {
  marks: string;
  sku: string;
  name: string;
  facts: [name: string, value: string][];
  /** What its barcode holds. */
  code: string;
}

/** `head` is what a label has of its own, such as its carton's number. */
export interface Label {
  kind: LabelKind;
  head: string;
}

const POINTS_A_MILLIMETRE = 72 / 25.4;
/** How many are set at a time, which bounds the typesetter's memory. */
const LABELS_A_RUN = 500;

export async function labelPdf(
  title: string,
  labels: readonly Label[],
  sheetName: LabelSheetName,
  isCartons: boolean,
  { location, report }: TaskContext,
): Promise<Uint8Array> {
  const sheet = labelSheets[sheetName];
  const [width, height] = sheet.label;
  const inset = height > 60 ? 4 : 2.5;
  const fontSize = height > 100 ? 12 : height > 60 ? 8 : height > 30 ? 7.5 : 6;
  const room = ((width - 2 * inset) * POINTS_A_MILLIMETRE) / fontSize;
  const typesetter = typesetterFor([...new Set(labels.flatMap(({ kind, head }) => [kind, head]))], location);
  refuseWithoutFont(typesetter);

  function set(run: readonly Label[]) {
    const places = new Map([...new Set(run.map(({ kind }) => kind))].map((kind, place) => [kind, place]));
    const pictures = new Map<string, Uint8Array>();
    const kinds = [...places].map(([{ marks, sku, name, facts, code }, place]) => {
      const { svg, ...symbol } = barcodeOf(code, width - 2, !isCartons);
      pictures.set(`code-${place}.svg`, Buffer.from(svg));
      return {
        marks: breakable(marks, room / 1.25, 600),
        sku: breakable(sku, room / 1.1, 600),
        name: breakable(name, room),
        facts: facts.map(([label, value]) => [label, breakable(value, room / (height > 100 ? 2 : 4), 600)]),
        code: {
          ...symbol,
          file: `code-${place}.svg`,
          text: code,
          size: fontSize * Math.min(1, (0.98 * room) / widthOf(code)),
        },
      };
    });
    const data = {
      sheet,
      inset,
      fontSize,
      isCartons,
      kinds,
      factsARow: height > 100 ? 1 : 2,
      labels: run.map(({ kind, head }) => [places.get(kind), head]),
    };
    return typesetter.set(template, { data }, pictures);
  }

  const perPage = sheet.columns * sheet.rows;
  const parts: PdfPart[] = [];
  for (const run of batchesOf(labels, perPage * Math.ceil(LABELS_A_RUN / perPage))) {
    report(t('Setting the pages'), (parts.length * LABELS_A_RUN) / labels.length);
    await forgetLayouts();
    const typeset = set(run);
    parts.push({ content: typeset.pdf(), count: typeset.pageCount });
  }
  return contentOf(await joinPdfs(parts, title));
}
