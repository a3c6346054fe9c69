import * as v from 'valibot';
import { LineSchema, LongTextSchema } from '../validation/fields.ts';

const LanguageIdSchema = v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}$/, "Expected a language's id"));

/** A name by language id. One that is blank or missing falls back to the default language. */
export const NameTranslationsSchema = v.record(LanguageIdSchema, LineSchema);

export const ProductTranslationsSchema = v.record(
  LanguageIdSchema,
  v.object({ name: v.optional(LineSchema, ''), description: v.optional(LongTextSchema, '') }),
);
export type ProductTranslations = v.InferOutput<typeof ProductTranslationsSchema>;
