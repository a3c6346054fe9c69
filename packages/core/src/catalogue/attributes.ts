import * as v from 'valibot';
import { formatCalendarDate } from '../platform/formats/dates.ts';
import { formatUngrouped } from '../platform/formats/numbers.ts';
import { readingsOf, type DecimalMark } from '../platform/formats/written-numbers.ts';
import { msg, t, tAs } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { nameKey } from '../platform/search/fold.ts';
import {
  DateSchema,
  distinct,
  IdSchema,
  ShortTextSchema,
  LongTextSchema,
  NameSchema,
  number,
  textUpTo,
} from '../platform/validation/fields.ts';
import { KeySchema } from '../platform/validation/row-ids.ts';

export const attributeKinds = {
  text: msg('Text'),
  number: 'Number',
  choice: msg('Choice'),
  choices: msg('Multiple choice'),
  yesNo: msg('Yes or no'),
  date: msg('Date'),
} as const;

export const attributeKindName = (kind: keyof typeof attributeKinds) =>
  kind === 'number' ? tAs('kind of value', 'Number') : t(attributeKinds[kind]);

const ChoiceSchema = v.object({ id: KeySchema, name: NameSchema });
type Choice = v.InferOutput<typeof ChoiceSchema>;

export const AttributeSchema = v.pipe(
  v.object({
    id: KeySchema,
    name: NameSchema,
    kind: v.picklist(['text', 'number', 'choice', 'choices', 'yesNo', 'date']),
    unit: v.optional(ShortTextSchema, ''),
    choices: v.optional(
      v.pipe(
        v.array(ChoiceSchema),
        v.maxLength(limits.valuesPerType),
        distinct<Choice>('name', ({ name }) => nameKey(name), msg('This choice is there already')),
      ),
      [],
    ),
    isRequired: v.optional(v.boolean(), false),
    /** Only for products in this category or below it. */
    categoryId: v.optional(v.nullable(IdSchema), null),
  }),
  v.forward(
    v.check(
      ({ kind, choices }) => !kind.startsWith('choice') || choices.length > 0,
      msg('Add at least one choice'),
    ),
    ['choices'],
  ),
);
export type Attribute = v.InferOutput<typeof AttributeSchema>;

export const AttributeValueSchema = v.union([
  textUpTo(limits.descriptionLength),
  v.number(),
  v.boolean(),
  v.pipe(v.array(textUpTo()), v.maxLength(limits.valuesPerType)),
]);
export type AttributeValue = v.InferOutput<typeof AttributeValueSchema>;
/** By the attribute's id. One without a value is left out. */
export type AttributeValues = Record<string, AttributeValue>;

/** `categoryIds` are a product's categories and all above them. */
export function attributesFor(attributes: readonly Attribute[], categoryIds: readonly number[]): Attribute[] {
  return attributes.filter(({ categoryId }) => categoryId === null || categoryIds.includes(categoryId));
}

export function valueSchemaOf({ kind, choices }: Attribute): v.GenericSchema<unknown, AttributeValue> {
  const choice = v.picklist(
    choices.map(({ name }) => name),
    msg('This is not one of the choices'),
  );
  return {
    text: LongTextSchema,
    number: number({ min: -999_999_999 }),
    choice,
    choices: v.array(choice, t('Expected a list of choices')),
    yesNo: v.boolean(t('Expected true or false')),
    date: DateSchema,
  }[kind];
}

/** The numbers that a text can mean as this attribute's value, with or without its unit. */
export function numbersIn(text: string, { kind, unit }: Attribute, mark?: DecimalMark): string[] {
  if (kind !== 'number') return [];
  const figure = unit !== '' && text.endsWith(unit) ? text.slice(0, -unit.length) : text;
  return readingsOf(figure, {}, mark).flatMap(({ decimal, sign }) => (sign === '' ? decimal : []));
}

export function formatAttributeValue(
  value: AttributeValue,
  attribute?: Pick<Attribute, 'kind' | 'unit'>,
  writeNumber: (figure: string | number) => string = formatUngrouped,
): string {
  if (typeof value === 'boolean') return value ? msg('Yes') : msg('No');
  if (Array.isArray(value)) return value.join(', ');
  if (attribute?.kind === 'date') return formatCalendarDate(String(value));
  return attribute?.kind === 'number' ? `${writeNumber(value)} ${attribute.unit}`.trim() : String(value);
}

/** As much of a value as the attribute can still hold. A choice keeps its place through renaming. */
function convert(
  value: AttributeValue,
  from: Attribute,
  to: Attribute,
): { value?: AttributeValue; isWhole: boolean } {
  // What is stored must not depend on the language of whoever changes the template.
  const text = formatAttributeValue(value, from, String);
  if (to.kind === 'text') return { value: text, isWhole: true };
  if (to.kind.startsWith('choice')) {
    const names = Array.isArray(value) ? value : [text];
    const kept = names.flatMap((name) => {
      const id = from.choices.find((choice) => choice.name === name)?.id;
      const same =
        to.choices.find((choice) => choice.id === id) ??
        to.choices.find((choice) => nameKey(choice.name) === nameKey(name));
      return same?.name ?? [];
    });
    if (to.kind === 'choice') return { value: kept[0], isWhole: names.length === 1 && kept.length === 1 };
    return { value: kept.length > 0 ? [...new Set(kept)] : undefined, isWhole: kept.length === names.length };
  }
  const [figure, other] = typeof value === 'string' ? numbersIn(value, to) : [];
  if (other) return { isWhole: false };
  const result = v.safeParse(valueSchemaOf(to), figure ?? value);
  // 40 cm is not 40 mm. The figure is kept, but not without a word.
  const isRelabelled = from.kind === 'number' && from.unit !== '' && from.unit !== to.unit;
  return result.success ? { value: result.output, isWhole: !isRelabelled } : { isWhole: false };
}

export interface Loss {
  name: string;
  before: string;
  /** Null if nothing is left of it. */
  after: string | null;
}

export const describeLoss = ({ before, after }: Loss) =>
  after === null
    ? t('“{before}” is dropped', { before })
    : t('“{before}” becomes “{after}”', { before, after });

/** A product's values under other attributes, matched by id and failing that by name, and what that costs. */
export function carryOver(
  values: AttributeValues,
  from: readonly Attribute[],
  to: readonly Attribute[],
): { values: AttributeValues; losses: Loss[] } {
  const carried: AttributeValues = {};
  const losses: Loss[] = [];
  for (const old of from) {
    const value = values[old.id];
    if (value === undefined) continue;
    const heir =
      to.find(({ id }) => id === old.id) ??
      to.find(({ id, name }) => nameKey(name) === nameKey(old.name) && !(id in values) && !(id in carried));
    const result = heir && convert(value, old, heir);
    if (heir && result?.value !== undefined) carried[heir.id] = result.value;
    if (result?.isWhole) continue;
    const after = result?.value === undefined ? null : formatAttributeValue(result.value, heir);
    losses.push({ name: old.name, before: formatAttributeValue(value, old), after });
  }
  return { values: carried, losses };
}
