import type { FileDescription, ImportChoices, RememberedChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Problem, Problems } from '../../catalogue/plan/problems.ts';
import { given } from '../../platform/db/rows.ts';
import { someOf } from '../../platform/errors/refusals.ts';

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
    message: t('{reason} Whose sheet is this?', { reason }),
    flags: 'Say so with --supplier NAME, or with --afresh that it is nobody’s.',
  };
}

function describe({
  supplier,
  currency,
  priceIs,
  priceColumn,
  decimalMark,
  decimalMarks = {},
  encoding,
  rowsAreProducts,
}: RememberedChoices): string[] {
  return [
    supplier && t('the supplier is {supplier}', { supplier }),
    currency && t('the currency is {currency}', { currency }),
    priceIs && (priceIs === 'cost' ? t('their price is our cost') : t('their price is our selling price')),
    priceColumn === '' && t('no column is the price'),
    decimalMark &&
      (decimalMark === '.' ? t('the decimal mark is a point') : t('the decimal mark is a comma')),
    ...Object.entries(decimalMarks).map(([column, mark]) =>
      mark === '.'
        ? t('"{column}" has a decimal point', { column })
        : t('"{column}" has a decimal comma', { column }),
    ),
    encoding && t('the encoding is {encoding}', { encoding }),
    rowsAreProducts && t('each row is a product of its own'),
  ].filter((text) => typeof text === 'string');
}

/** The choices of last time, for what the user has not chosen now. If several suppliers use these columns, it asks. */
export function recall(
  layout: Layout | undefined,
  encoding: string | undefined,
  choices: ImportChoices,
  problems: Problems,
): Pick<FileDescription, 'remembered' | 'suppliers'> {
  const uses = (choices.afresh ? [] : (layout?.uses ?? [])).filter(
    ({ supplier }) =>
      choices.supplier === undefined || nameKey(supplier?.name ?? '') === nameKey(choices.supplier),
  );
  const [use, other] = uses;
  if (other) {
    const names = uses.map(({ supplier }) => supplier?.name ?? t('a file of our own'));
    problems.errors.push(
      whoseSheet(t('These columns have been imported for {names}.', { names: someOf(names) })),
    );
    return { remembered: given({ encoding }), suppliers: uses.flatMap(({ supplier }) => supplier ?? []) };
  }
  const chosen = new Set(Object.keys(given(choices)));
  if (Object.values(choices.columns ?? {}).some((target) => /^price\b/i.test(target)))
    chosen.add('priceColumn');
  if (choices.decimalMark) chosen.add('decimalMarks');
  const last = Object.entries(given({ ...use?.choices, encoding, supplier: use?.supplier?.name }));
  const remembered: RememberedChoices = Object.fromEntries(last.filter(([name]) => !chosen.has(name)));
  const said = describe(remembered);
  if (said.length > 0)
    problems.warnings.push({
      code: 'as_last_time',
      message: t('As last time, {said}.', { said: said.join(', ') }),
      flags: '--afresh leaves that out.',
    });
  return {
    remembered: given({ ...remembered, supplierId: remembered.supplier ? use?.supplier?.id : undefined }),
    suppliers: [],
  };
}
