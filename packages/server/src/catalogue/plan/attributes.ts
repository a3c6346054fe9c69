import {
  attributeKinds,
  carryOver,
  describeLoss,
  numbersIn,
  valueSchemaOf,
  type Attribute,
  type AttributeValues,
} from '@varia/core/catalogue/attributes.ts';
import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadAttributes } from '../stored/attributes.ts';
import { splitAt, unescapeName } from './lists.ts';
import type { NewLookups } from './lookups.ts';
import { ambiguousNumber, type Problems } from './problems.ts';
import { attributeCellKey, rowNumbersOf, type CatalogueRows, type ProductRow } from './rows.ts';

const KINDS = ['text', 'number', 'choice', 'choices', 'yesNo', 'date'] as const;

/** What follows `Attribute:` in a header. The brackets let another installation make the same attribute. */
export const attributeHeading = ({ name, kind, unit }: Attribute) =>
  `${name} [${attributeKinds[kind].toLowerCase()}${kind === 'number' && unit ? `, ${unit}` : ''}]`;

export function readHeading(heading: string): { name: string; kind?: Attribute['kind']; unit?: string } {
  const [, name = '', kindName = '', unit] = /^(.+?) ?\[([a-z ]+)(?:, ?(.+))?\]$/i.exec(heading) ?? [];
  const kind = KINDS.find((each) => nameKey(attributeKinds[each]) === nameKey(kindName));
  return kind ? { name, kind, unit } : { name: heading };
}

/** With the day first where the marks or the figures say so. `03/04/2026` stays as it is, and is refused. */
function isoDate(text: string): string {
  const [, a = '', mark, b = '', year] = /^(\d\d?)([./-])(\d\d?)\2(\d{4})$/.exec(text) ?? [];
  if (!year || (mark === '/' && Number(a) !== Number(b) && Math.max(Number(a), Number(b)) <= 12))
    return text.replace(/^(\d{4})[/.](\d\d)[/.]/, '$1-$2-');
  const [day, month] = Number(b) > 12 ? [b, a] : [a, b];
  return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

function valueOf(text: string, attribute: Attribute, isNew: boolean): unknown {
  function choice(name: string): string {
    const known = attribute.choices.find((each) => nameKey(each.name) === nameKey(name));
    if (!known && isNew) attribute.choices.push({ id: `c${attribute.choices.length + 1}`, name });
    return known?.name ?? name;
  }
  const { kind } = attribute;
  if (kind === 'choice') return choice(text);
  if (kind === 'choices') return [...new Set(splitAt(text, ';').map(unescapeName).map(choice))];
  if (kind === 'yesNo') return /^(yes|y|true|1|x|no|n|false|0)$/i.test(text) ? /^[yt1x]/i.test(text) : text;
  return kind === 'date' ? isoDate(text) : text;
}

/** A template that the import adds gets the attributes that its products have values for. */
export async function planAttributes(
  queries: Queries,
  added: NewLookups,
  marks: CatalogueRows['attributeMarks'],
  problems: Problems,
) {
  const byTemplate = await loadAttributes(queries);

  return function attributesOf(
    row: ProductRow,
    base: ProductFields,
    templateId: number | null,
  ): AttributeValues {
    if (!row.attributes && templateId === base.templateId) return base.attributes;
    const refuse = (column: string, message: string) =>
      problems.errors.push({
        code: 'bad_attribute',
        row: row.row,
        otherRows: rowNumbersOf(row),
        column,
        message,
      });
    const newTemplate = added.template.find(({ id }) => id === templateId);
    const known = byTemplate.get(templateId) ?? [];
    const {
      values,
      losses: [loss],
    } =
      templateId === base.templateId
        ? { values: { ...base.attributes }, losses: [] }
        : carryOver(base.attributes, byTemplate.get(base.templateId) ?? [], known);
    if (loss)
      refuse(
        'Template',
        t('With this template, {name} {loss}. Change the template on the product’s page.', {
          name: loss.name,
          loss: describeLoss(loss),
        }),
      );

    for (const [heading, text] of Object.entries(row.attributes ?? {})) {
      const { name, kind = 'text', unit } = readHeading(heading);
      const namesakes = known.filter((each) => nameKey(each.name) === nameKey(name));
      let attribute = namesakes.find(({ id }) => id in values) ?? namesakes[0];
      if (!attribute && newTemplate)
        known.push(
          (attribute = {
            id: `a${known.length + 1}`,
            name,
            kind,
            unit: unit ?? '',
            choices: [],
            isRequired: false,
            categoryId: null,
          }),
        );
      const column = `Attribute: ${heading}`;
      if (!attribute)
        refuse(
          column,
          templateId === null
            ? t('The product has no template, so it has no attributes.')
            : t('The product’s template has no attribute "{name}".', { name }),
        );
      else if (unit !== undefined && unit !== attribute.unit)
        refuse(
          column,
          attribute.unit
            ? t('The template has "{name}" in {own}, not in {unit}.', { name, own: attribute.unit, unit })
            : t('The template has "{name}" in no unit, not in {unit}.', { name, unit }),
        );
      else {
        const [number, other] = numbersIn(text, attribute, marks?.get(attributeCellKey(heading, text)));
        const value = number ?? valueOf(text, attribute, newTemplate !== undefined);
        const result = validate(valueSchemaOf(attribute), value);
        if (other) problems.errors.push({ ...ambiguousNumber(text, column), row: row.row, column });
        else if (result.valid) values[attribute.id] = result.value;
        else refuse(column, `"${text.slice(0, 40)}": ${Object.values(result.errors)[0]}.`);
      }
    }
    if (newTemplate) {
      byTemplate.set(templateId, known);
      newTemplate.attributes = JSON.stringify(known);
    }
    return values;
  };
}
