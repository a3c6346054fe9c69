import * as v from 'valibot';
import { msg } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { ShortTextSchema, LongTextSchema, textUpTo } from '../platform/validation/fields.ts';

const LanguageIdSchema = v.pipe(textUpTo(), v.regex(/^[1-9]\d{0,8}$/, msg("Expected a language's id")));

const byLanguage = <Text extends v.GenericSchema>(text: Text) =>
  v.pipe(v.record(LanguageIdSchema, text), v.maxEntries(limits.languagesPerText));

/** A name by language id. One that is blank or missing falls back to the default language. */
export const NameTranslationsSchema = byLanguage(ShortTextSchema);

export const ProductTranslationsSchema = byLanguage(
  v.object({ name: v.optional(ShortTextSchema, ''), description: v.optional(LongTextSchema, '') }),
);
export type ProductTranslations = v.InferOutput<typeof ProductTranslationsSchema>;
