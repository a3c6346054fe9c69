import * as v from 'valibot';
import { LineQuantitySchema, UnitDecimalsSchema } from '../../catalogue/packing/packing-fields.ts';
import { msg } from '../../platform/i18n/translate.ts';
import { limits } from '../../platform/limits.ts';
import { AmountSchema, CurrencyCodeSchema } from '../../platform/money/money.ts';
import {
  IdSchema,
  LongTextSchema,
  PriceSchema,
  ShortTextSchema,
  textUpTo,
} from '../../platform/validation/fields.ts';
import { costField } from '../../platform/validation/marks.ts';
import { required } from '../../platform/validation/rules.ts';
import { PriceSourceSchema } from '../../pricing/line-price.ts';

/* A line of an order: an option of the picker as it was when it was ordered, or goods that the catalogue does not have. */

const above0 = (max: number) => v.pipe(v.number(), v.gtValue(0, msg('Enter more than 0')), v.maxValue(max));
const from0 = (max: number) => v.pipe(v.number(), v.minValue(0, msg('Enter 0 or more')), v.maxValue(max));
const count = v.pipe(above0(limits.quantity), v.integer(msg('Enter a whole number')));
const sides = { lengthCm: above0(100_000), widthCm: above0(100_000), heightCm: above0(100_000) };
const code = v.pipe(textUpTo(limits.codeLength), required<string>());
const image = v.nullable(
  v.object({ thumbnail: textUpTo(limits.addressLength), large: textUpTo(limits.addressLength) }),
);

const goods = {
  unitDecimals: v.optional(UnitDecimalsSchema),
  id: textUpTo(),
  sku: code,
  erpId: v.nullable(textUpTo()),
  name: textUpTo(limits.descriptionLength),
  netWeightKg: v.nullable(from0(1_000_000)),
  packing: v.nullable(
    v.object({
      styleId: v.nullable(v.number()),
      piecesPerCarton: count,
      cartons: v.pipe(
        v.array(
          v.object({
            ...sides,
            typeId: v.nullable(v.number()),
            tareKg: v.nullable(from0(1_000_000)),
            label: textUpTo(),
            netShare: v.nullable(from0(100)),
            mayLie: v.optional(v.boolean()),
            maxOnTop: v.optional(v.pipe(from0(1000), v.integer())),
          }),
        ),
        v.maxLength(limits.cartonsPerPiece),
        required(),
      ),
    }),
  ),
};

const digits = v.pipe(v.number(), v.values([0, 1, 2, 3, 4], msg('Expected 0 to 4')));

const BreakSchema = v.object({
  minQuantity: from0(limits.quantity),
  price: v.nullable(AmountSchema),
  currency: v.optional(CurrencyCodeSchema),
  currencyDigits: v.optional(digits),
});

export const priceSource = v.pipe(
  PriceSourceSchema,
  v.description(
    'A catalogue price follows the quantity. A price that comes without a source is given, and stays.',
  ),
);

export const nameLanguage = v.optional(
  v.pipe(ShortTextSchema, v.description('The code of the language that its name was taken in')),
);

export const remarkEntries = {
  note: v.optional(
    v.pipe(LongTextSchema, v.maxLength(limits.addressLength, msg('Use at most 2,000 characters'))),
  ),
  buyerItem: v.optional(
    v.pipe(
      ShortTextSchema,
      v.description('The customer’s own number for it. By default the one that they last used.'),
    ),
  ),
};

export const OrderLineSchema = v.object({
  ...goods,
  language: nameLanguage,
  barcode: v.nullable(textUpTo()),
  options: v.pipe(v.record(textUpTo(), textUpTo()), v.maxEntries(limits.itemsPerProductList)),
  valueIds: v.pipe(v.array(v.number()), v.maxLength(limits.itemsPerProductList)),
  price: v.nullable(
    v.pipe(
      textUpTo(),
      v.transform((text): string | number => text),
      PriceSchema,
    ),
  ),
  priceSource,
  currency: CurrencyCodeSchema,
  currencyDigits: digits,
  unit: textUpTo(),
  minimumOrderQuantity: v.nullable(count),
  size: v.nullable(v.object(sides)),
  image,
  product: v.object({ id: v.number(), code: textUpTo(), name: textUpTo(), isExclusive: v.boolean(), image }),
  parts: v.optional(
    v.pipe(
      v.array(
        v.object({
          ...goods,
          unit: v.optional(textUpTo()),
          quantity: above0(limits.quantity),
          worth: v.optional(
            v.pipe(
              from0(1e18),
              v.description('Its weight when the bundle’s price is shared between the parts'),
            ),
          ),
        }),
      ),
      v.maxLength(limits.partsPerBundle),
    ),
  ),
  quantity: LineQuantitySchema,
  breaks: v.optional(v.pipe(v.array(BreakSchema), v.maxLength(limits.documentLines))),
  cataloguePrice: v.optional(
    v.pipe(v.nullable(AmountSchema), v.description('Only beside a given price: what the catalogue gave')),
  ),
  ...remarkEntries,
  lineId: v.optional(
    v.pipe(IdSchema, v.description('It stays through every change, and is no other line’s')),
  ),
  refresh: v.optional(
    v.pipe(v.boolean(), v.description('Take today’s price, breaks and packing. It is not stored.')),
  ),
  isCustom: v.optional(v.pipe(v.boolean(), v.description('It has no variation'))),
  basedOn: v.optional(ShortTextSchema),
  hsCode: v.optional(ShortTextSchema),
  origin: v.optional(ShortTextSchema),
  imageId: v.optional(v.nullable(IdSchema)),
  cost: costField(
    v.optional(
      v.pipe(
        v.nullable(textUpTo()),
        v.description(
          'Of the goods of one unit, in the order’s currency: as it was when confirmed, or as given for a custom line',
        ),
      ),
    ),
    null,
  ),
  recorded: v.optional(
    v.pipe(
      v.object({
        on: v.string(),
        fullCost: costField(
          v.pipe(
            v.nullable(v.string()),
            v.description('With what else margins counted then, such as packing'),
          ),
          null,
        ),
        baseCurrency: v.string(),
        rate: v.pipe(
          v.nullable(v.string()),
          v.description('What one of the order’s currency was worth in it'),
        ),
      }),
      v.description('The day on which the line was confirmed, and the figures of that day'),
    ),
  ),
});
export type SavedLine = v.InferOutput<typeof OrderLineSchema>;

/** A custom line's `id` starts so, as no variation's or bundle's does. */
export const CUSTOM = 'custom-';

/** The stored name of a line's photograph. */
export function photoOf(line: SavedLine): string | undefined {
  const name = (line.image ?? line.product.image)?.thumbnail.split('/').at(-1);
  return name && /^[\da-f-]{36}_/.test(name) ? name.slice(0, 37) : undefined;
}
