import * as v from 'valibot';
import { groupBy } from '../../platform/collections/group-by.ts';
import { formatCalendarDate } from '../../platform/formats/dates.ts';
import {
  formatAmounts,
  formatMoney,
  formatNumber,
  formatQuantities,
  formatSize,
  formatSkus,
} from '../../platform/formats/numbers.ts';
import { withDigits } from '../../platform/money/millionths.ts';
import type { Wording } from '../../platform/papers/words.ts';
import type { SavedLine } from './line.ts';
import { orderDefaults } from './terms.ts';
import { type Adjustments, orderTotals } from './totals.ts';

/** One thing that differs between two states of a quote. `subject` is a word of the papers, so that it can be printed in any language. */
export const OrderChangeSchema = v.object({
  /** Empty for the order as a whole. */
  sku: v.string(),
  subject: v.picklist([
    'added',
    'removed',
    'quantity',
    'price',
    'name',
    'packing',
    'note',
    'buyerItem',
    'date',
    'validUntil',
    'reference',
    'tradeTerm',
    'paymentTerms',
    'contact',
    'bankDetails',
    'notes',
    'discount',
    'charges',
    'total',
  ]),
  before: v.string(),
  after: v.string(),
});
export type OrderChange = v.InferOutput<typeof OrderChangeSchema>;
type Texts = Partial<Record<OrderChange['subject'], string>>;

type Quote = Adjustments &
  ReturnType<typeof orderDefaults> & {
    date: string;
    validUntil: string | null;
    reference: string;
    notes: string;
    lines: readonly SavedLine[];
  };

export const contactsText = ({ contacts }: Pick<Quote, 'contacts'>) =>
  contacts.map(({ name, email, phone }) => [name, email, phone].filter(Boolean).join(', ')).join('\n');

export const tradeTermText = ({ tradeTerm, port }: Pick<Quote, 'tradeTerm' | 'port'>) =>
  `${tradeTerm} ${port}`.trim();

const lineTexts = (line: SavedLine): Texts => ({
  quantity: formatQuantities([line]),
  price: line.price === null ? '' : formatMoney(withDigits(line.price, line.currencyDigits), line.currency),
  name: [line.name, formatSkus(line.parts ?? [])].filter(Boolean).join(', '),
  packing:
    line.packing?.cartons
      .map((carton) => `${line.packing?.piecesPerCarton} / ${formatSize(carton)}`)
      .join(' + ') ?? '',
  note: line.note ?? '',
  buyerItem: line.buyerItem ?? '',
});

function headTexts(quote: Quote): Texts {
  const { amounts, discount, charges } = orderTotals(quote.lines, quote);
  return {
    date: formatCalendarDate(quote.date),
    validUntil: formatCalendarDate(quote.validUntil ?? ''),
    reference: quote.reference,
    tradeTerm: tradeTermText(quote),
    paymentTerms: quote.paymentTerms,
    contact: contactsText(quote),
    bankDetails: quote.bankDetails,
    notes: quote.notes,
    discount:
      discount === null
        ? ''
        : quote.discountKind === 'percent'
          ? `${formatNumber(Number(quote.discount))} %`
          : formatNumber(discount),
    charges: charges.map(({ name, amount }) => `${name} ${formatNumber(amount)}`).join(', '),
    total: formatAmounts(amounts),
  };
}

function differences(sku: string, was: Texts, is: Texts): OrderChange[] {
  return OrderChangeSchema.entries.subject.options
    .map((subject) => ({ sku, subject, before: was[subject] ?? '', after: is[subject] ?? '' }))
    .filter(({ before, after }) => before !== after);
}

/** What a buyer would see differ between the two: the lines first, and the total last. */
export function changesBetween(before: Quote, after: Quote): OrderChange[] {
  const earlier = groupBy(before.lines, ({ id }) => id);
  const inBrief = (line: SavedLine) =>
    [formatQuantities([line]), lineTexts(line).price].filter(Boolean).join(' × ');
  const kept = after.lines.flatMap((line) => {
    const was = earlier.get(line.id)?.shift();
    return was
      ? differences(line.sku, lineTexts(was), lineTexts(line))
      : differences(line.sku, {}, { added: inBrief(line) });
  });
  const removed = [...earlier.values()]
    .flat()
    .flatMap((line) => differences(line.sku, { removed: inBrief(line) }, {}));
  return [...kept, ...removed, ...differences('', headTexts(before), headTexts(after))];
}

export function describeChange({ sku, subject, before, after }: OrderChange, say: Wording): string {
  const change =
    subject === 'added' || subject === 'removed' ? before + after : `${before || '–'} → ${after || '–'}`;
  return `${[sku, say(subject)].filter(Boolean).join(' · ')}: ${change.replaceAll('\n', ', ')}`;
}
