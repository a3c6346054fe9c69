import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { openImage } from '../../catalogue/images/process-image.ts';
import { hashOf } from '../../catalogue/images/store.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { Picture } from '../../catalogue/plan/rows.ts';
import type { Table } from '../tables/table.ts';

/** The pictures that can be used, by row. One that cannot is no reason to refuse its row. */
export async function picturesByRow(
  placed: readonly { row: number; content: Buffer }[],
  table: Table,
  problems: Problems,
): Promise<Map<number, Picture[]>> {
  const rows = new Set(placed.length > 0 ? table.rows.map(({ row }) => row) : []);
  const pictures = new Map<number, Picture[]>();
  for (const { row, content } of placed) {
    if (!rows.has(row)) {
      problems.warnings.push({
        code: 'picture_not_placed',
        row,
        message: t('A picture lies on a row without a product, and was left out.'),
      });
      continue;
    }
    try {
      await openImage(t('The picture on this row was left out: it'), content);
      pictures.set(row, [...(pictures.get(row) ?? []), { content, hash: hashOf(content) }]);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problems.warnings.push({ code: 'picture_unreadable', row, message: error.message });
    }
  }
  return pictures;
}
