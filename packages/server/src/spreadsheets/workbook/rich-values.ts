import type { Archive } from './archive.ts';
import { descendants, first } from './xml.ts';

/** What stands behind the cells that hold more than their text. Excel names it by a number, and WPS by a name. */
export interface RichValues {
  /** The part of the workbook that holds each picture. */
  pictures: ReadonlyMap<string | undefined, string | undefined>;
  /** Newer errors are saved as `#VALUE!`, with their real name here. */
  errors: ReadonlyMap<string | undefined, string | undefined>;
}

const ERRORS: Partial<Record<string, string>> = { 8: '#SPILL!', 13: '#CALC!' };

export const pathsOf = async (archive: Archive, part: string) =>
  new Map<string | undefined, string>((await archive.relations(part)).map(({ id, path }) => [id, path]));

/** Excel leads from a cell through four lists to its value. Only a value of the type `_localImage` is a picture. */
async function inExcelCells(archive: Archive) {
  const metadata = await archive.tree('xl/metadata.xml');
  const rich = descendants(metadata, 'rvb');
  const values = descendants(await archive.tree('xl/richData/rdrichvalue.xml'), 'rv');
  const structures = descendants(await archive.tree('xl/richData/rdrichvaluestructure.xml'), 's');
  const relations = descendants(await archive.tree('xl/richData/richValueRel.xml'), 'rel');
  const paths = await pathsOf(archive, 'xl/richData/richValueRel.xml');
  return descendants(first(metadata, 'valueMetadata'), 'rc').map(({ attributes }, index) => {
    const value = values[Number(rich[Number(attributes.v)]?.attributes.i)];
    const structure = structures[Number(value?.attributes.s)];
    const fieldOf = (type: string, name: string) =>
      structure?.attributes.t === type
        ? descendants(value, 'v')[descendants(structure, 'k').findIndex((key) => key.attributes.n === name)]
            ?.text
        : undefined;
    return {
      key: String(index + 1),
      picture: paths.get(
        relations[Number(fieldOf('_localImage', '_rvRel:LocalImageIdentifier'))]?.attributes.id,
      ),
      error: ERRORS[fieldOf('_error', 'errorType') ?? ''],
    };
  });
}

async function inWpsCells(archive: Archive): Promise<[string, string | undefined][]> {
  const paths = await pathsOf(archive, 'xl/cellimages.xml');
  return descendants(await archive.tree('xl/cellimages.xml'), 'pic').map((picture) => [
    first(picture, 'cNvPr')?.attributes.name ?? '',
    paths.get(first(picture, 'blip')?.attributes.embed),
  ]);
}

export async function readRichValues(archive: Archive): Promise<RichValues> {
  const ofExcel = await inExcelCells(archive);
  return {
    pictures: new Map([
      ...ofExcel.map(({ key, picture }) => [key, picture] as const),
      ...(await inWpsCells(archive)),
    ]),
    errors: new Map(ofExcel.map(({ key, error }) => [key, error])),
  };
}
