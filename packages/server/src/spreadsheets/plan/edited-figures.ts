import { readingsOf } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { calculatedFields } from '@varia/core/spreadsheets/fields.ts';
import { loadCosting } from '../../catalogue/costs/costing.ts';
import type { Match } from '../../catalogue/plan/match-variations.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { calculatedCell } from '../export/calculated.ts';

/** Whoever types a margin into an export expects a price from it, and must be told that there is none. */
export async function warnOfEditedFigures(
  queries: Queries,
  matches: readonly Match[],
  problems: Problems,
): Promise<void> {
  const given = matches.filter(({ row, stored }) => row.calculated && stored);
  if (given.length === 0) return;
  const costing = await loadCosting(queries);
  for (const [index, column] of calculatedFields.entries()) {
    const edited = given.find(({ row, stored }) => {
      const text = row.calculated?.[index];
      return (
        stored &&
        text !== undefined &&
        !readingsOf(text).some(
          ({ decimal }) => Number(decimal) === calculatedCell(column, stored.record, costing),
        )
      );
    });
    const message = t(
      'This differs from the catalogue’s figure, and the column is never imported. To price by a margin, use “From cost” in the product list.',
    );
    if (edited) problems.warnings.push({ code: 'calculated_column', row: edited.row.row, column, message });
  }
}
