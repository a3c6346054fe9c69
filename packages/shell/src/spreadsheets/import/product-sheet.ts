import type { FileDescription, ImportChoices } from '@varia/core/contract/imports.ts';
import { msg, t } from '@varia/core/platform/i18n/translate.ts';
import {
  fieldGroups,
  measureOf,
  partsOf,
  structureFields,
  targetOf,
  units,
} from '@varia/core/spreadsheets/fields.ts';
import type { Targets } from '../../platform/sheets/columns-card.tsx';
import { withTarget } from '../../platform/sheets/mapping.ts';
import type { Problem } from '../../platform/sheets/problems.tsx';
import type { Answer } from '../../platform/sheets/question.tsx';

/* What the columns of a sheet of products can hold, and the answers to the questions that only it raises. */

const pairs = [2, 3, 4].flatMap((number) => [`Option ${number} name`, `Option ${number} value`]);

export const productTargets: Targets = {
  groups: { ...fieldGroups, [msg('Other layouts')]: [...structureFields, ...pairs] },
  byName: (name) => [`Option: ${name}`, `Attribute: ${name}`],
  unitsOf(field) {
    const measure = measureOf(field);
    return measure && { units: Object.keys(units[measure]), none: '?' };
  },
};

const MOST_OFFERED = 4;

export function productAnswers(
  { code, column = '', candidates = [] }: Problem,
  file: FileDescription | null,
  now: ImportChoices,
): Answer[] {
  const { field, unit } = partsOf(file?.columns.find(({ name }) => name === column)?.target ?? '');
  const orLeftOut = (label: string, target: string): Answer[] => [
    [label, withTarget(now, column, target)],
    [t('Leave it out'), withTarget(now, column, '')],
  ];
  const answers: Record<string, Answer[]> = {
    choose_weight: [
      [t('One piece'), withTarget(now, column, targetOf('Net weight', unit))],
      [t('A full carton'), withTarget(now, column, targetOf('Carton net weight', unit))],
    ],
    choose_sku:
      candidates.length > 0 && file?.columns.some(({ target }) => target === 'Product name')
        ? [
            [
              t('None: make SKUs from the names'),
              candidates.reduce((all, name) => withTarget(all, name, ''), now),
            ],
          ]
        : [],
    choose_status: orLeftOut(t('The status'), 'Status'),
    choose_parent: orLeftOut(t('The parent'), 'Parent'),
    choose_handle: orLeftOut(t('The product’s code'), 'Product code'),
    choose_options: orLeftOut(t('An option'), `Option: ${column}`),
    choose_grouping: [
      ...(file?.columns ?? [])
        .filter(({ target, samples }) => target === '' && samples.length > 1)
        .slice(0, MOST_OFFERED)
        .map(({ name }): Answer => [
          t('They vary by {name}', { name }),
          withTarget(now, name, `Option: ${name}`),
        ]),
      [t('They are separate products'), { ...now, rowsAreProducts: true }],
    ],
    choose_supplier: file?.suppliers.length ? [[t('Nobody’s: it is our own'), { ...now, afresh: true }]] : [],
    choose_price_is: [
      [t('Our cost'), { ...now, priceIs: 'cost' }],
      [t('Our selling price'), { ...now, priceIs: 'price' }],
    ],
    choose_price: [...(file?.priceColumns ?? []), ''].map((priceColumn) => [
      priceColumn || t('None'),
      { ...now, priceColumn },
    ]),
    choose_unit: [
      ...Object.keys(units[measureOf(field) ?? 'length']).map((each): Answer => [
        each,
        withTarget(now, column, targetOf(field, each)),
      ]),
      [t('Leave it out'), withTarget(now, column, '')],
    ],
  };
  return answers[code] ?? [];
}
