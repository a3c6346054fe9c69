import { packingTotals } from '@varia/core/catalogue/packing/packing.ts';
import type { Design } from '@varia/core/contract/catalogues.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { decimalsFor, unmistakable } from '@varia/core/platform/formats/numbers.ts';
import { compareAmounts } from '@varia/core/platform/money/money.ts';
import { wordedLanguage, wordsIn } from '@varia/core/platform/papers/words.ts';
import { customerPrice } from '@varia/core/pricing/customer-price.ts';
import { stepsOf, type ShownPrice } from '@varia/core/pricing/line-price.ts';
import type { Size, VariationOption } from '@varia/core/pricing/variation.ts';

/** A price is taken to be that of a piece, unless it says otherwise. */
export const perUnit = (variation: VariationOption | undefined) =>
  !variation || /^(pcs?|pieces?|ea|each)\.?$/i.test(variation.unit) ? '' : ` / ${variation.unit}`;

/** Numbers, sizes, prices and dates as the catalogue's language writes them. */
export function figuresIn(
  languageCode: string,
  { markupPercent, spellsOutDates }: Pick<Design, 'markupPercent' | 'spellsOutDates'>,
) {
  const say = wordsIn(languageCode);
  const locale = wordedLanguage(languageCode).replace('en', 'en-GB');
  const formats = new Map<string, Intl.NumberFormat>();
  function number(value: number, least: number, most = least): string {
    const format =
      formats.get(`${least} ${most}`) ??
      new Intl.NumberFormat(locale, { minimumFractionDigits: least, maximumFractionDigits: most });
    formats.set(`${least} ${most}`, format);
    return format.format(value);
  }
  const measure = (value: number, least: number) => number(value, least, decimalsFor([value], 3));
  const size = ({ lengthCm, widthCm, heightCm }: Size) =>
    [lengthCm, widthCm, heightCm].map((side) => number(side, 0, 1)).join(' × ');

  /** The mark-up goes on what the customer would pay, an agreed price too. */
  function amountOf({ price: amount, currency: code, currencyDigits: digits }: ShownPrice): string | null {
    const percent = markupPercent ?? undefined;
    const marked = customerPrice({ amount, currency: { code, digits, rate: null } }, { percent }).amount;
    return marked && unmistakable(marked, code);
  }
  const money = (amount: string) => number(Number(amount), amount.split('.')[1]?.length ?? 0);

  return {
    number,
    measure,
    size,
    date: (day: string) =>
      spellsOutDates
        ? new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(day))
        : formatCalendarDate(day),
    /** A line for each break. Without its currency where that is the one that the column names. */
    price: (variation: VariationOption, named: string | undefined): string =>
      stepsOf(variation)
        .map((step) => {
          const amount = amountOf(step);
          const from = step.minQuantity > 0 ? `${number(step.minQuantity, 0, 3)}+:\u00a0` : '';
          return amount === null
            ? say('onRequest')
            : from + money(amount) + (step.currency === named ? '' : ` ${step.currency}`);
        })
        .join('\n'),

    lowestPrice(variations: readonly VariationOption[]): { from: string; amount: string } {
      const priced = variations.flatMap((variation) => {
        const amount = amountOf(variation);
        return amount === null ? [] : { amount, currency: variation.currency };
      });
      // Without a currency to convert to, each has its own lowest.
      const lowest = [...groupBy(priced, ({ currency }) => currency).values()].flatMap((own) =>
        own.toSorted((a, b) => compareAmounts(a.amount, b.amount)).slice(0, 1),
      );
      if (lowest.length === 0) return { from: '', amount: say('onRequest') };
      const isTheOnly =
        priced.length === variations.length &&
        new Set(priced.map(({ amount, currency }) => amount + currency)).size === 1;
      return {
        from: isTheOnly ? '' : say('from'),
        amount:
          lowest.map(({ amount, currency }) => `${money(amount)} ${currency}`).join(' · ') +
          perUnit(variations[0]),
      };
    },
    packing: ({ packing }: VariationOption) =>
      packing ? `${packing.piecesPerCarton} / ${packing.cartons.map(size).join('\n+ ')}` : '',
    /** Of one full carton, or of all the cartons of one piece. */
    cbm: ({ packing }: VariationOption) =>
      packing
        ? measure(packingTotals([{ packing, netWeightKg: null, quantity: packing.piecesPerCarton }]).cbm, 3)
        : '',
  };
}

export type Figures = ReturnType<typeof figuresIn>;
