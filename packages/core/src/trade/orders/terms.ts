import * as v from 'valibot';
import { limits } from '../../platform/limits.ts';
import {
  EmailSchema,
  LongTextSchema,
  NameSchema,
  ShortTextSchema,
} from '../../platform/validation/fields.ts';
import { RowIdSchema } from '../../platform/validation/row-ids.ts';

export const TRADE_TERMS = ['EXW', 'FCA', 'FAS', 'FOB', 'CFR', 'CIF', 'CPT', 'CIP', 'DAP', 'DPU', 'DDP'];

export const ContactsSchema = v.pipe(
  v.array(
    v.object({
      name: NameSchema,
      email: v.optional(EmailSchema, ''),
      phone: v.optional(ShortTextSchema, ''),
      id: RowIdSchema,
    }),
  ),
  v.maxLength(limits.contactsPerSupplier),
);

/** What a customer has as their usual terms, and each order as its own. */
export const termsEntries = {
  tradeTerm: ShortTextSchema,
  port: ShortTextSchema,
  paymentTerms: LongTextSchema,
  contacts: ContactsSchema,
};
export const blankTerms = { tradeTerm: '', port: '', paymentTerms: '', contacts: [] };
type UsualTerms = v.InferOutput<v.ObjectSchema<typeof termsEntries, undefined>>;

/** What a new order takes from its customer and from the company. */
export function orderDefaults(
  { tradeTerm, port, paymentTerms, contacts }: UsualTerms,
  { bankDetails }: { bankDetails: string },
) {
  return { tradeTerm, port, paymentTerms, contacts, bankDetails };
}
