import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import sharp from 'sharp';
import { imageKey } from '../../platform/files/image-addresses.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';

/** In pixels. The picture itself has twice as many, for print and sharp screens. */
const PHOTO = 80;
const MARGIN = 5;

export const ROW_POINTS = (PHOTO + 2 * MARGIN) * 0.75;

const size = {
  contentType: 'image/jpeg',
  width: 2 * PHOTO,
  height: 2 * PHOTO,
  dpi: 192,
  offsetX: MARGIN,
  offsetY: MARGIN,
};

/** Repeats each picture's anchor for all its rows, which count from 1. The library would store a copy for each row. */
function showIn(rowsOfPictures: readonly { row: number }[][]) {
  function transform(xml: string): string {
    const pictures = rowsOfPictures.values();
    return xml.replaceAll(/<xdr:oneCellAnchor>.*?<\/xdr:oneCellAnchor>/g, (anchor) =>
      (pictures.next().value ?? [])
        .map(({ row }) =>
          anchor.replace(/(?<=<xdr:row>)\d+/, String(row - 1)).replace(/(?<=cNvPr id=")\d+/, String(row)),
        )
        .join(''),
    );
  }
  return { files: { transform: { 'xl/drawings/drawing{id}.xml': { transform } } } };
}

/** For a sheet's first column. `names` has each row's picture, and `inEveryRow` is a feature for the workbook. */
export async function thumbnailsOf(
  names: readonly (string | undefined)[],
  firstRow: number,
  { files, report }: TaskContext,
) {
  const shown = names.flatMap((name, index) => (name ? { name, row: firstRow + index } : []));
  const rowsByName = groupBy(shown, ({ name }) => name);
  const images = [];
  for (const name of rowsByName.keys()) {
    report(t('Preparing pictures'), images.length / rowsByName.size);
    const content = await sharp(await files.get(imageKey(name, 'thumbnail')))
      .resize(2 * PHOTO, 2 * PHOTO, { fit: 'contain', background: 'white' })
      .flatten({ background: 'white' })
      .jpeg({ quality: 82 })
      .toBuffer();
    images.push({ ...size, content, anchor: { row: firstRow, column: 1 } });
  }
  return { images, inEveryRow: showIn([...rowsByName.values()]) };
}
