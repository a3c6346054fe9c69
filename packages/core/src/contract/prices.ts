import * as v from 'valibot';
import { LineQuantitySchema } from '../catalogue/packing/packing-fields.ts';
import type { Endpoint } from '../platform/api/endpoint.ts';
import { pageInput } from '../platform/api/paging.ts';
import { msg } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import {
  decimal,
  IdSchema,
  PriceSchema,
  SoughtSchema,
  TypedCurrencySchema,
} from '../platform/validation/fields.ts';
import { FileIdSchema, ProblemSchema, sheetChoices, sheetReport } from './imports.ts';
import { AgreedPriceSchema } from './lookups.ts';
import { selectionInput } from './products.ts';
import { getPickerContext } from './variation-lists.ts';

const amount = v.nullable(v.string());

export const resolvePrices = {
  method: 'POST',
  path: '/prices/resolve',
  admits: ['staff', 'apiKey', 'pickerToken'],
  savesNothing: true,
  summary: 'What a customer pays for these quantities of variations and bundles. Saves nothing.',
  input: v.object({
    ...v.pick(getPickerContext.input, ['customer', 'currency']).entries,
    lines: v.pipe(
      v.array(v.object({ sku: SoughtSchema, quantity: LineQuantitySchema })),
      v.maxLength(limits.documentLines),
    ),
  }),
  output: v.object({
    lines: v.array(
      v.object({ sku: v.string(), quantity: v.number(), price: amount, currency: v.string(), amount }),
    ),
  }),
} satisfies Endpoint;

export const CostSettingsSchema = v.object({
  includesPacking: v.pipe(
    v.boolean(),
    v.description('False where the cost of the goods covers their packing'),
  ),
  cbmCharge: PriceSchema,
  chargeCurrency: TypedCurrencySchema,
  marginPercent: v.pipe(
    decimal({ decimals: 4 }),
    v.check((percent) => Number(percent) < 100, msg('Enter less than 100: a margin is a share of the price')),
  ),
  currency: TypedCurrencySchema,
  rounding: v.picklist(['step', 'ending']),
  roundTo: v.pipe(
    decimal({ isAboveMin: true, max: 1_000_000 }),
    v.description('A step such as 0.50, or an ending such as 0.90'),
  ),
});
export type CostSettings = v.InferOutput<typeof CostSettingsSchema>;

export const getCostSettings = {
  method: 'GET',
  path: '/prices/from-cost',
  admits: ['staff', 'apiKey'],
  needs: ['seesCosts'],
  summary: 'The settings with which prices were last set from cost. Margins everywhere count the same costs.',
  input: v.object({}),
  output: CostSettingsSchema,
} satisfies Endpoint;

const margin = v.nullable(v.number());

export const setPricesFromCost = {
  method: 'POST',
  path: '/prices/from-cost',
  admits: ['staff', 'apiKey'],
  needs: ['seesCosts', 'editsPrices'],
  summary:
    'Price the active variations of these products from their costs, as one change that can be undone.',
  input: v.object({
    ...selectionInput,
    settings: CostSettingsSchema,
    movesOtherPrices: v.optional(
      v.pipe(
        v.boolean(),
        v.description('Move the breaks and the prices in other currencies in proportion, never below cost'),
      ),
      true,
    ),
    dryRun: v.optional(v.boolean(), false),
    page: pageInput.page,
    pageSize: pageInput.pageSize,
    onlyLacking: v.optional(
      v.pipe(v.boolean(), v.description('List only those that cannot be priced')),
      false,
    ),
  }),
  output: v.object({
    changeSetId: v.nullable(v.number()),
    products: v.number(),
    variations: v.pipe(v.number(), v.description('Those whose price changes')),
    unchanged: v.number(),
    lacking: v.array(v.object({ reason: v.string(), count: v.number() })),
    withBreaks: v.pipe(
      v.number(),
      v.description('Of those that change, how many have breaks in this currency'),
    ),
    belowCost: v.pipe(
      v.number(),
      v.description('How many would be left with a break or another currency’s price below cost'),
    ),
    dearerBreaks: v.pipe(
      v.number(),
      v.description('Of those, how many would have a break above the new price'),
    ),
    rows: v.array(
      v.object({
        sku: v.string(),
        name: v.string(),
        goods: amount,
        packing: amount,
        charge: amount,
        oldPrice: amount,
        oldCurrency: v.string(),
        oldMargin: margin,
        newPrice: amount,
        newMargin: margin,
        otherPrices: v.array(
          v.object({
            currency: v.string(),
            minQuantity: v.number(),
            oldPrice: amount,
            newPrice: v.string(),
            newMargin: margin,
          }),
        ),
        problem: v.nullable(v.string()),
      }),
    ),
  }),
} satisfies Endpoint;

export const exportAgreedPrices = {
  method: 'GET',
  path: '/customers/:id/agreed-prices',
  admits: ['staff', 'apiKey'],
  summary: 'A customer’s agreed prices as a spreadsheet.',
  input: v.object({ id: IdSchema, format: v.optional(v.picklist(['xlsx', 'csv']), 'xlsx') }),
  output: v.file(),
} satisfies Endpoint;

const agreedFileInput = v.object({
  id: FileIdSchema,
  currency: v.optional(
    v.pipe(TypedCurrencySchema, v.description('For rows that name none. By default the variation’s.')),
  ),
  ...sheetChoices,
});

const agreedRows = {
  agreedPrices: v.array(AgreedPriceSchema),
  cleared: v.array(v.omit(AgreedPriceSchema, ['price'])),
};

export const previewAgreedPrices = {
  method: 'POST',
  path: '/import-files/:id/agreed-prices/preview',
  admits: ['staff', 'apiKey'],
  summary: 'How a sheet of agreed prices is read, and the prices in it. Writes nothing.',
  input: agreedFileInput,
  output: v.object({ ...sheetReport, ...agreedRows, refused: v.array(ProblemSchema) }),
} satisfies Endpoint;

export const readAgreedPrices = {
  method: 'POST',
  path: '/import-files/:id/agreed-prices',
  admits: ['staff', 'apiKey'],
  summary:
    'The agreed prices in a sheet, and the rows that could not be taken. Remembers its layout, and saves no price.',
  input: agreedFileInput,
  output: v.object({
    ...agreedRows,
    problems: v.array(v.string()),
    ambiguous: v.pipe(v.nullable(v.string()), v.description('A number that needs decimalMark to be read')),
  }),
} satisfies Endpoint;

export const getAgreedPriceHistory = {
  method: 'GET',
  path: '/customers/:id/price-history',
  admits: ['staff', 'apiKey'],
  summary: 'The last ten changes to a customer’s agreed prices, newest first.',
  input: v.object({ id: IdSchema }),
  output: v.object({
    items: v.array(
      v.object({
        id: v.number(),
        at: v.string(),
        actor: v.string(),
        removed: v.array(AgreedPriceSchema),
        added: v.array(AgreedPriceSchema),
      }),
    ),
  }),
} satisfies Endpoint;
