import * as v from 'valibot';
import { QuestionSchema } from '../platform/api/api-error.ts';
import type { Endpoint } from '../platform/api/endpoint.ts';
import { pageInput, pageOf } from '../platform/api/paging.ts';
import { msg } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { CurrencyCodeSchema } from '../platform/money/money.ts';
import { IdSchema, NameSchema, textUpTo } from '../platform/validation/fields.ts';
import { FieldChangeSchema } from './history.ts';
import { jobInput } from './jobs.ts';

const described = <Schema extends v.GenericSchema>(schema: Schema, text: string) =>
  v.optional(v.pipe(schema, v.description(text)));

const HeaderSchema = textUpTo(limits.descriptionLength);

const MarkSchema = v.picklist(['.', ',']);

/** What any reader of a text file may have to ask. */
const textAnswers = {
  encoding: described(textUpTo(), 'That of a text file which is not UTF-8, such as windows-1258'),
  lastRow: described(
    v.picklist(['whole', 'leftOut']),
    'What to make of a last row that may have been cut short',
  ),
};

/** What any sheet cannot always say for itself. */
export const sheetChoices = {
  ...textAnswers,
  sheet: v.optional(textUpTo()),
  headerRow: v.optional(IdSchema),
  columns: described(
    v.pipe(v.record(HeaderSchema, HeaderSchema), v.maxEntries(limits.importColumns)),
    'For a column’s name, its header in Varia’s own layout, or "" to leave it out',
  ),
  decimalMark: v.optional(MarkSchema),
  decimalMarks: described(
    v.pipe(v.record(HeaderSchema, MarkSchema), v.maxEntries(limits.importColumns)),
    'For a column’s name, its decimal mark',
  ),
  afresh: described(v.boolean(), 'Leaves out the choices of last time. The columns stay.'),
};
export type SheetChoices = v.InferOutput<v.ObjectSchema<typeof sheetChoices, undefined>>;

/** The choices that are remembered with a layout, beside its columns. */
const rememberedEntries = {
  encoding: sheetChoices.encoding,
  decimalMark: sheetChoices.decimalMark,
  decimalMarks: sheetChoices.decimalMarks,
  currency: v.optional(CurrencyCodeSchema),
  supplier: described(NameSchema, 'The name of the supplier whose sheet this is'),
  priceIs: v.optional(v.picklist(['cost', 'price'])),
  priceColumn: described(HeaderSchema, 'The column that holds the price, or "" for none'),
  rowsAreProducts: described(v.boolean(), 'Each row is a product of its own, although names repeat'),
};
const RememberedSchema = v.object(rememberedEntries);
export type RememberedChoices = v.InferOutput<typeof RememberedSchema>;

const ChoicesSchema = v.object({
  ...sheetChoices,
  ...rememberedEntries,
  takeBack: described(
    v.boolean(),
    'Lets an older export take back what has been changed or deleted since it was made',
  ),
});
export type ImportChoices = v.InferOutput<typeof ChoicesSchema>;

export const FileIdSchema = v.pipe(textUpTo(), v.uuid(msg('This is no file’s id')));

export const ProblemSchema = v.object({
  ...QuestionSchema.entries,
  row: v.optional(v.number()),
  column: v.optional(v.string()),
  cell: described(v.string(), 'The text of a number that can be read in two ways'),
});

const FileSchema = v.object({
  layout: v.picklist(['own', 'shopify', 'woocommerce', 'other']),
  sheets: v.array(v.string()),
  sheet: v.nullable(v.string()),
  encoding: v.nullable(v.string()),
  separator: v.nullable(v.string()),
  headerRow: v.number(),
  rows: v.number(),
  pictures: v.number(),
  /** Empty for Shopify's, which are not mapped. */
  columns: v.array(v.object({ name: v.string(), samples: v.array(v.string()), target: v.string() })),
  priceColumns: v.array(v.string()),
  isRemembered: v.boolean(),
  /** The choices of last time that are in force. */
  remembered: v.object({ ...rememberedEntries, supplierId: v.optional(v.number()) }),
  /** Those whose sheet this may be, where that is asked. */
  suppliers: v.array(v.object({ id: v.number(), name: v.string() })),
});
export type FileDescription = v.InferOutput<typeof FileSchema>;

/** How a sheet of any kind was read. */
export const sheetReport = {
  file: v.nullable(FileSchema),
  obstacles: v.pipe(v.array(ProblemSchema), v.description('What must be answered or mended first')),
  warnings: v.array(v.object({ ...ProblemSchema.entries, more: v.number() })),
};
export type SheetReport = v.InferOutput<v.ObjectSchema<typeof sheetReport, undefined>>;

export const CountsSchema = v.object({ created: v.number(), updated: v.number(), unchanged: v.number() });
export type Counts = v.InferOutput<typeof CountsSchema>;
const summaryEntries = { products: CountsSchema, variations: CountsSchema, refusedRows: v.number() };

const EntrySchema = v.object({
  row: v.number(),
  entity: v.picklist(['product', 'variation', 'customer']),
  label: v.string(),
  fields: v.array(FieldChangeSchema),
});
export type PreviewEntry = v.InferOutput<typeof EntrySchema>;

/** Its lists hold their first entries. The report has them all. */
const PreviewSchema = v.object({
  ...summaryEntries,
  ...sheetReport,
  created: v.array(EntrySchema),
  updated: v.array(EntrySchema),
  unchanged: v.array(EntrySchema),
  /** What the untouched cells of an older export would take back. It is left out unless `takeBack` is chosen. */
  outdated: v.array(EntrySchema),
  outdatedCount: v.number(),
  refused: v.array(ProblemSchema),
  lookups: v.array(v.object({ kind: v.string(), count: v.number(), names: v.array(v.string()) })),
  fingerprint: v.string(),
});
export type ImportPreview = v.InferOutput<typeof PreviewSchema>;

const ImportRunSchema = v.object({
  ...summaryEntries,
  customers: described(CountsSchema, 'Only of an import of customers'),
  id: v.number(),
  at: v.string(),
  actor: v.string(),
  fileName: v.string(),
  undoneAt: v.nullable(v.string()),
});
export type ImportRun = v.InferOutput<typeof ImportRunSchema>;

export const uploadImportFile = {
  method: 'POST',
  path: '/import-files',
  admits: ['staff', 'apiKey'],
  summary: 'Keep a file for a day, for this caller alone to preview and import.',
  uploadMegabytes: limits.importMegabytes,
  input: v.object({}),
  output: v.object({ id: v.string() }),
} satisfies Endpoint;

const fileInput = {
  id: FileIdSchema,
  choices: v.optional(ChoicesSchema, {}),
  ...jobInput,
};

export const previewImport = {
  method: 'POST',
  path: '/import-files/:id/preview',
  admits: ['staff', 'apiKey'],
  needs: ['editsAnything'],
  summary: 'How the file is read, and what it would do without its refused rows. Writes nothing.',
  input: v.object(fileInput),
  output: PreviewSchema,
} satisfies Endpoint;

export const downloadImportReport = {
  method: 'POST',
  path: '/import-files/:id/report',
  admits: ['staff', 'apiKey'],
  needs: ['editsAnything'],
  summary: 'A workbook of the refused rows with their reasons, or of every cell that would change.',
  input: v.object({ ...fileInput, of: v.picklist(['refused', 'changes']) }),
  output: v.file(),
} satisfies Endpoint;

export const applyImport = {
  method: 'POST',
  path: '/import-files/:id/apply',
  admits: ['staff', 'apiKey'],
  needs: ['editsAnything'],
  summary:
    'Import it in one transaction. Refused with the code stale if it would now do something other than its preview showed.',
  input: v.object({
    ...fileInput,
    fileName: NameSchema,
    fingerprint: textUpTo(),
    skipRefused: v.optional(v.boolean(), false),
  }),
  output: v.object({ ...summaryEntries, importId: v.nullable(v.number()) }),
} satisfies Endpoint;

const customerFileInput = { id: FileIdSchema, ...sheetChoices };
const customerSummary = { customers: CountsSchema, refusedRows: v.number() };

export const previewCustomers = {
  method: 'POST',
  path: '/import-files/:id/customers/preview',
  admits: ['staff', 'apiKey'],
  needs: ['editsAnything'],
  summary: 'How a sheet of customers is read, and what it would do without its refused rows. Writes nothing.',
  input: v.object(customerFileInput),
  output: v.object({
    ...sheetReport,
    ...customerSummary,
    ...v.pick(PreviewSchema, ['created', 'updated', 'unchanged', 'refused', 'fingerprint']).entries,
  }),
} satisfies Endpoint;

export const importCustomers = {
  method: 'POST',
  path: '/import-files/:id/customers',
  admits: ['staff', 'apiKey'],
  needs: ['editsAnything'],
  summary:
    'Import a sheet of customers in one transaction. Refused with the code stale if it would now do something other than its preview showed.',
  input: v.object({
    ...customerFileInput,
    ...v.pick(applyImport.input, ['fileName', 'fingerprint', 'skipRefused']).entries,
  }),
  output: v.object({ ...customerSummary, importId: v.nullable(v.number()) }),
} satisfies Endpoint;

export const listImports = {
  method: 'GET',
  path: '/imports',
  admits: ['staff', 'apiKey'],
  summary: 'The imports that changed something, newest first.',
  input: v.object({ page: pageInput.page, pageSize: pageInput.pageSize }),
  output: pageOf(ImportRunSchema),
} satisfies Endpoint;

export const undoImport = {
  method: 'POST',
  path: '/imports/:id/undo',
  admits: ['staff', 'apiKey'],
  needs: ['editsAnything'],
  summary:
    'Take an import back. A product or customer in which the same fields have been edited since is reported, and left.',
  input: v.object({ id: IdSchema, ...jobInput }),
  output: v.object({
    undone: v.number(),
    left: v.array(
      v.object({
        productId: v.optional(v.number()),
        customerId: v.optional(v.number()),
        label: v.string(),
        reason: v.string(),
      }),
    ),
  }),
} satisfies Endpoint;
