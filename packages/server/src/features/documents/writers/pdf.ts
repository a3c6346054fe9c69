import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import { formatMeasure } from '@varia/core/formats/numbers.ts';
import type { Logo, TableDocument } from '../table-document.ts';

/** All text reaches it as data, never as markup. */
const TEMPLATE = `
#let doc = json(bytes(sys.inputs.document))
#let (soft, accent, rule) = (rgb("#62645f"), rgb("#17695a"), 0.4pt + rgb("#cfcfca"))
#set document(title: doc.title + " " + doc.number)
#set text(font: ("Noto Sans", "Noto Sans SC"), size: 7.5pt, number-width: "tabular")
#set page(paper: "a4", flipped: true, margin: (x: 12mm, top: 12mm, bottom: 16mm), footer: context text(fill: soft)[
  #doc.company.name #h(1fr) #doc.title #doc.number #h(8mm) #counter(page).display("1 / 1", both: true)
])

#grid(
  columns: (auto, 1fr, auto), align: horizon,
  if doc.hasLogo { pad(right: 4mm, box(width: calc.min(45, 13 * doc.logoRatio) * 1mm, image("/logo.png"))) },
  [#text(13pt, weight: 600, doc.company.name) \\ #text(fill: soft, doc.company.details)],
  pad(left: 8mm, align(right)[#text(17pt, weight: 600, fill: accent, doc.title) \\ #text(11pt, doc.number)]),
)
#line(length: 100%, stroke: rule)
#grid(columns: (1fr,) * 4, column-gutter: 6mm, row-gutter: 4mm, ..doc.fields.map(field => [
  #text(6.5pt, fill: soft, upper(field.label)) \\ #text(8.5pt, field.text)
]))
#v(3mm)

#let count = doc.columns.len()
#let cells(row) = {
  let fill = (heading: rgb("#f0f0ed"), total: rgb("#e3eeeb")).at(row.kind, default: none)
  let weight = if row.kind == "line" { 400 } else { 600 }
  let cell(body, ..rest) = table.cell(fill: fill, breakable: false, ..rest, text(weight: weight, body))
  (cell(row.cells.first(), colspan: row.span), ..row.cells.slice(calc.min(row.span, row.cells.len())).map(cell))
}
#table(
  columns: doc.columns.map(column => column.width * 1fr),
  align: doc.columns.map(column => if "decimals" in column { right } else { left }),
  stroke: (x, y) => (bottom: rule),
  // Text is set off from a figure to its left.
  inset: (x, y) => (y: 4pt, right: 3pt, left: if x > 0 and "decimals" in doc.columns.at(x - 1) and "decimals" not in doc.columns.at(x) { 9pt } else { 3pt }),
  table.header(..doc.columns.map(column => table.cell(fill: accent, align: horizon + if "decimals" in column { right } else { left }, text(7pt, fill: white, weight: 600, column.title)))),
  ..doc.rows.map(cells).flatten(),
)
#for note in doc.notes { par(text(fill: rgb("#b42318"), weight: 600, note)) }
`;

const packageFolder = (name: string) =>
  dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

function fontFolders(text: string): string[] {
  const folders = ['400Regular', '600SemiBold'].map((weight) =>
    join(packageFolder('@expo-google-fonts/noto-sans'), weight),
  );
  // It is 11 MB, so it is read only where it may be needed.
  return /[\u2e80-\u{3ffff}]/u.test(text)
    ? [...folders, join(packageFolder('@expo-google-fonts/noto-sans-sc'), '400Regular')]
    : folders;
}

/** A long code has no spaces to break at, and would run into the next column. */
const breakable = (text: string, width: number) =>
  text.replace(new RegExp(`[^\\s-]{${width}}(?=[^\\s-])`, 'gu'), '$&\u200b');

export function writePdf({ rows, ...document }: TableDocument, logo: Logo | null): Buffer {
  const { columns } = document;
  const shown = rows.map(({ kind, cells }) => ({
    kind,
    span:
      kind === 'line'
        ? 1
        : kind === 'heading'
          ? columns.length
          : cells.findIndex((cell) => typeof cell === 'number'),
    cells: cells.map((cell, index) => {
      const { decimals = 0, width = 10 } = columns[index] ?? {};
      return typeof cell === 'number'
        ? formatMeasure(cell, decimals)
        : kind === 'line'
          ? breakable(cell ?? '', width)
          : (cell ?? '');
    }),
  }));
  const data = JSON.stringify({
    ...document,
    rows: shown,
    hasLogo: logo !== null,
    logoRatio: logo ? logo.width / logo.height : 1,
  });
  // A folder that does not exist, so that the typesetter can read nothing but what it is given.
  const workspace = resolve('/varia-typesetter');
  const compiler = NodeCompiler.create({ workspace, fontArgs: [{ fontPaths: fontFolders(data) }] });
  if (logo) compiler.mapShadow(join(workspace, 'logo.png'), Buffer.from(logo.content));
  const result = compiler.compile({ mainFileContent: TEMPLATE, inputs: { document: data } });
  if (!result.result)
    throw new Error(`The PDF could not be set: ${JSON.stringify(result.takeError()?.shortDiagnostics)}`);
  return compiler.pdf(result.result, { pdfTags: false });
}
