import type { FileDescription, ImportChoices, RememberedChoices } from '@varia/core/api/endpoints/imports.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { given } from '../../platform/db/rows.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import type { Problem, Problems } from '../rows/problems.ts';

/** What is known of files with the same headers. */
export interface Layout {
  /** By the key of each header. */
  targets: Record<string, string>;
  /** The last choices for each supplier who has sent such a file, and for files of our own. */
  uses: { supplier?: { id: number; name: string }; choices: RememberedChoices }[];
}

export function whoseSheet(reason: string): Problem {
  return {
    code: 'choose_supplier',
    message: `${reason} Whose sheet is this?`,
    flags: 'Say so with --supplier NAME, or with --afresh that it is nobody’s.',
  };
}

function describe({
  supplier,
  currency,
  priceIs,
  decimalMark,
  decimalMarks = {},
  encoding,
  rowsAreProducts,
}: RememberedChoices): string[] {
  const nameOf = (mark: string) => (mark === '.' ? 'point' : 'comma');
  return [
    supplier && `the supplier is ${supplier}`,
    currency && `the currency is ${currency}`,
    priceIs && `their price is ${priceIs === 'cost' ? 'our cost' : 'our selling price'}`,
    decimalMark && `the decimal mark is a ${nameOf(decimalMark)}`,
    ...Object.entries(decimalMarks).map(([column, mark]) => `"${column}" has a decimal ${nameOf(mark)}`),
    encoding && `the encoding is ${encoding}`,
    rowsAreProducts && 'each row is a product of its own',
  ].filter((text) => typeof text === 'string');
}

/** The choices of last time, for what the user has not chosen now. If several suppliers use these columns, it asks. */
export function recall(
  layout: Layout | undefined,
  choices: ImportChoices,
  problems: Problems,
): Pick<FileDescription, 'remembered' | 'suppliers'> {
  const uses = (choices.afresh ? [] : (layout?.uses ?? [])).filter(
    ({ supplier }) =>
      choices.supplier === undefined || nameKey(supplier?.name ?? '') === nameKey(choices.supplier),
  );
  const [use, other] = uses;
  if (other) {
    const names = uses.map(({ supplier }) => supplier?.name ?? 'a file of our own');
    problems.errors.push(whoseSheet(`These columns have been imported for ${someOf(names)}.`));
    return { remembered: {}, suppliers: uses.flatMap(({ supplier }) => supplier ?? []) };
  }
  const chosen = new Set(Object.keys(given(choices)));
  const last = Object.entries(given({ ...use?.choices, supplier: use?.supplier?.name }));
  const remembered: RememberedChoices = Object.fromEntries(last.filter(([name]) => !chosen.has(name)));
  const said = describe(remembered);
  if (said.length > 0)
    problems.warnings.push({
      code: 'as_last_time',
      message: `As last time, ${said.join(', ')}.`,
      flags: '--afresh leaves that out.',
    });
  return {
    remembered: given({ ...remembered, supplierId: remembered.supplier ? use?.supplier?.id : undefined }),
    suppliers: [],
  };
}
