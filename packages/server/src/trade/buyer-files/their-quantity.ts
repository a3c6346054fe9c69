import { isItsUnit, quantityProblem } from '@varia/core/picking/selection/quantity.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { type DecimalMark, type Holds, readingsOf } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { unitMeant } from '@varia/core/platform/money/unit-words.ts';
import type { LinkedOption } from '@varia/core/pricing/variation-list.ts';
import { units } from '@varia/core/spreadsheets/fields.ts';
import { Big } from 'big.js';

/* A buyer may order in cartons, dozens or yards what we sell in pieces or metres. */

export interface WrittenQuantity {
  column: string | undefined;
  text: string;
  /** Whether the cell held a number, which can be read in one way only. */
  isNumber: boolean;
  /** The decimal mark that the user has named. */
  mark: DecimalMark | undefined;
  /** What its header or a column of units says. One in the cell itself goes first. */
  unit: string | undefined;
}

export interface Converted {
  quantity: number;
  /** With their unit. */
  written: string;
  /** How many of our unit one of theirs is. */
  factor: Big;
}

const measures: Partial<Record<string, string>>[] = [units.length, units.weight];

const wordOf = ({ text, unit = '' }: WrittenQuantity) => readingsOf(text)[0]?.sign || unit;

/** What a quantity can be in their unit, as far as that tells `1.500` from `1.5`. */
export function holdsOf(written: WrittenQuantity, option: LinkedOption): Holds {
  const word = wordOf(written);
  const isCounted = /^(cartons|dozens|pieces)$/.test(unitMeant(word) ?? '');
  return { isWhole: isItsUnit(word, option) ? !option.unitDecimals : isCounted };
}

/** A text says why there is none. */
function factorOf(word: string, option: LinkedOption, theirsPerCarton: number | undefined): Big | string {
  const theirs = unitMeant(word) ?? '';
  const ours = unitMeant(option.unit) ?? '';
  if (isItsUnit(word, option) || (option.parts && /^sets?$/i.test(word))) return new Big(1);
  if (theirs === 'cartons') {
    const { packing } = option;
    if (theirsPerCarton) return new Big(theirsPerCarton);
    return packing
      ? new Big(packing.piecesPerCarton).div(packing.cartons.length)
      : t('It is ordered in cartons, and Varia does not know how many a carton holds');
  }
  if (theirs === 'dozens' && isItsUnit('pcs', option)) return new Big(12);
  if (theirs === 'pieces' && ours === 'dozens') return new Big(1).div(12);
  const measure = measures.find((each) => each[theirs] && each[ours]);
  return measure
    ? new Big(measure[theirs] ?? 1).div(measure[ours] ?? 1)
    : t('It is counted in {unit}, and Varia cannot convert “{theirs}” into that', {
        unit: option.unit,
        theirs: word,
      });
}

export function convert(
  written: WrittenQuantity,
  option: LinkedOption,
  { mark, piecesPerCarton }: { mark: DecimalMark | undefined; piecesPerCarton: number | undefined },
): Converted | { problem: string } | 'ambiguous' {
  const { text, isNumber } = written;
  const [reading, other] = isNumber
    ? readingsOf(text, {}, '.')
    : readingsOf(text, holdsOf(written, option), mark);
  const refused = (problem: string) => ({
    problem: t('“{quantity}” is no quantity for it. {problem}', { quantity: text, problem }),
  });
  if (!reading) return refused(t('Enter a number'));
  const word = wordOf(written);
  const factor = factorOf(word, option, piecesPerCarton);
  if (typeof factor === 'string') return { problem: factor };
  if (other) return 'ambiguous';
  const theirs = new Big(reading.decimal).prec(14);
  // Yards seldom make a round number of metres. Half a piece is never rounded.
  const isMeasure = !factor.eq(1) && measures.some((each) => each[unitMeant(word) ?? '']);
  const quantity = theirs
    .times(factor)
    .round(isMeasure ? (option.unitDecimals ?? 0) : 9)
    .toNumber();
  const problem = quantityProblem(quantity, option);
  if (problem) return refused(problem);
  const unit =
    word === 'cartons'
      ? t('cartons')
      : word === 'dozens'
        ? t('dozens')
        : word === 'pieces'
          ? t('pieces')
          : word;
  return { quantity, factor, written: `${formatNumber(theirs.toFixed())} ${unit}`.trim() };
}
