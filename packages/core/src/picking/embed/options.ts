import * as v from 'valibot';
import type { PickerScope } from '../../contract/variation-lists.ts';
import { limits } from '../../platform/limits.ts';
import { validate } from '../../platform/validation/rules.ts';
import type { HostLine, PickerOptions } from './public-types.ts';

const WHOLE = 'Expected a whole number from 1';
const names = v.union([v.string(), v.array(v.string())], 'Expected a name, or a list of names');
const code = v.nullish(v.string('Expected a code, as text'));
const flag = v.nullish(v.boolean('Expected true or false'));

const OptionsSchema: v.GenericSchema<unknown, PickerOptions> = v.strictObject(
  {
    max: v.nullish(v.pipe(v.number(WHOLE), v.integer(WHOLE), v.minValue(1, WHOLE))),
    query: v.nullish(v.pipe(v.string('Expected text'), v.maxLength(limits.queryLength, 'Too long'))),
    filter: v.nullish(
      v.strictObject(
        {
          category: v.optional(names),
          material: v.optional(names),
          options: v.optional(v.record(v.pipe(v.string(), v.nonEmpty('Expected Type:Value')), names)),
        },
        'Expected category, material or options',
      ),
    ),
    customer: code,
    currency: code,
    language: code,
    theme: v.nullish(v.picklist(['light', 'dark'], 'Expected light or dark')),
    accent: v.nullish(
      v.pipe(v.string(), v.regex(/^#([\da-f]{3}){1,2}$/i, 'Expected a colour such as #714b67')),
    ),
    autoHeight: flag,
    buttons: flag,
  },
  'There is no such option',
);

/** The options, or a sentence that names each wrong one. */
export function checkOptions(given: unknown): { options: PickerOptions } | { problem: string } {
  const result = validate(OptionsSchema, given);
  if (result.valid) return { options: result.value };
  return {
    problem: `${Object.entries(result.errors)
      .map((error) => error.join(': '))
      .join('; ')}.`,
  };
}

/** A bare iframe's options, still to be checked. Parameters that are empty or not ours are passed over. */
export function optionsInAddress(parameters: URLSearchParams): unknown {
  const all = (name: string) => parameters.getAll(name).filter((value) => value !== '');
  const one = (name: string) => all(name).at(-1);
  const values = new Map<string, string[]>();
  for (const option of all('option')) {
    const [, type = '', value = ''] = /^(.*?):(.*)$/s.exec(option) ?? [];
    values.set(type, [...(values.get(type) ?? []), value]);
  }
  const autoHeight = parameters.get('autoHeight');
  return {
    max: one('max') && Number(one('max')),
    query: one('q') ?? one('query'),
    filter: { category: all('category'), material: all('material'), options: Object.fromEntries(values) },
    customer: one('customer'),
    currency: one('currency'),
    language: one('language'),
    theme: one('theme'),
    // A # would end the query, so it may be left out.
    accent: one('accent')?.replace(/^#?/, '#'),
    autoHeight: autoHeight !== null && !/^(0|false)$/.test(autoHeight),
  };
}

/** Each `select=SKU` or `select=SKU:12`, or null if there is none. */
export function selectionInAddress(parameters: URLSearchParams): HostLine[] | null {
  if (!parameters.has('select')) return null;
  return parameters
    .getAll('select')
    .filter((text) => text !== '')
    .map((text) => {
      const [, sku = text, quantity = 1] = /^(.+):([\d.,-]+)$/s.exec(text) ?? [];
      return { sku, quantity };
    });
}

/** The options that the server acts on. */
export function scopeOf({ customer, currency, language, filter }: PickerOptions): PickerScope {
  return {
    customer: customer || undefined,
    currency: currency || undefined,
    language: language || undefined,
    onlyCategory: [filter?.category ?? []].flat(),
    onlyMaterial: [filter?.material ?? []].flat(),
    onlyOption: Object.entries(filter?.options ?? {}).flatMap(([type, values]) =>
      [values].flat().map((value) => `${type}:${value}`),
    ),
  };
}
