import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Problem } from '../../catalogue/plan/problems.ts';
import type { Table } from '../tables/table.ts';
import { guessTarget } from './aliases.ts';
import { holdsOptions, namesOtherRows, withField, type Column } from './column.ts';
import type { Mapping } from './mapping.ts';
import { statusNamed } from './words.ts';

const OPTION_HEADER =
  /\b(options?|variations?|variants?|attributes?|combinations?|colou?r|finish)\b\W*(\d+|names?|values?|code|no)?\W*$/i;

function question({ name }: Column, code: string, message: string, target: string): Problem {
  return {
    code,
    column: name,
    message,
    flags: `Say so with --column "${name}=${target}", or leave it out with --column "${name}=".`,
  };
}

/** A question for each column that would be left out although it looks like options, a parent or a status. */
export function doubtfulColumns(table: Table, { layout, columns, settled }: Mapping): Problem[] {
  const keys = [withField(columns, 'SKU')];
  const isGrouped = withField(columns, 'Parent', 'Product code', 'List of variations') !== undefined;
  const left =
    layout === 'woocommerce'
      ? []
      : columns.filter((column) => column.target === '' && column.samples.length > 0 && !settled.has(column));
  return left.flatMap((column) => {
    const cells = table.rows.flatMap((row) => row.cells[column.index] || []);
    const distinct = [...new Set(cells.map(nameKey))];
    const guess = guessTarget(column.name)?.field;

    const statuses = distinct.length <= 10 ? distinct.map(statusNamed) : [];
    // Yes and no may be about anything, so only a word or the header makes them a status.
    const namesStatus =
      guess === 'Status' ||
      distinct.some(
        (word) => word.length > 4 && word !== 'false' && /draft|archived/.test(statusNamed(word) ?? ''),
      );
    if (
      !withField(columns, 'Status') &&
      namesStatus &&
      (guess === 'Status' ? !statuses.every((each) => each === 'active') : statuses.every(Boolean))
    )
      return question(
        column,
        'choose_status',
        t('"{name}" looks like a status, and would be left out. What does it hold?', { name: column.name }),
        'Status',
      );

    const isRepeatedHandle = (guess === 'Handle' || guess === 'Parent') && distinct.length < cells.length;
    if (!isGrouped && isRepeatedHandle)
      return question(
        column,
        'choose_handle',
        t(
          '"{name}" looks like the code that the variations of a product share, and would be left out. What does it hold?',
          { name: column.name },
        ),
        'Product code',
      );
    if (
      !isGrouped &&
      !distinct.every((cell) => /^[\d.,]{1,3}$/.test(cell)) &&
      namesOtherRows(table, column, keys)
    )
      return question(
        column,
        'choose_parent',
        t('"{name}" looks like the SKU of each row’s parent, and would be left out. What does it hold?', {
          name: column.name,
        }),
        'Parent',
      );

    const looksLikeOptions =
      /^(Option|Variation name)/.test(guess ?? '') || OPTION_HEADER.test(column.name.replaceAll('_', ' '));
    return looksLikeOptions && distinct.length > 1 && !columns.some(holdsOptions)
      ? question(
          column,
          'choose_options',
          t('"{name}" looks like the options of variations, and would be left out. What does it hold?', {
            name: column.name,
          }),
          `Option: ${column.name}`,
        )
      : [];
  });
}
