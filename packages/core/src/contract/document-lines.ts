import * as v from 'valibot';
import { formatNumber } from '../platform/formats/numbers.ts';
import { t } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { REQUIRED_MESSAGE } from '../platform/validation/rules.ts';

/** The lines of an order or a packing list. They are a snapshot. In a list of documents `lines` is empty, and `summary` stands for it. */
export const listOfLines = <Line extends v.GenericSchema>(line: Line) =>
  v.pipe(
    v.array(line),
    v.minLength(1, REQUIRED_MESSAGE),
    v.maxLength(limits.documentLines, () =>
      t('A document can have {documentLines} lines', { documentLines: formatNumber(limits.documentLines) }),
    ),
  );
