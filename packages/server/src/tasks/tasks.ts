import type { TaskContext } from '../platform/jobs/task-context.ts';
import { withPaperNumbers } from '../platform/languages/in-language.ts';

const printing =
  <Input, Output>(task: (input: Input, context: TaskContext) => Output) =>
  (input: Input, context: TaskContext) =>
    withPaperNumbers(() => task(input, context));

/** All that runs on a thread of its own. Each is loaded on demand, so that none pays for another's libraries. */
export const tasks = {
  writeOrder: async () => printing((await import('../print/papers/write-papers.ts')).writeOrder),
  writePackingList: async () => printing((await import('../print/papers/write-papers.ts')).writePackingList),
  writeShipmentLabels: async () =>
    printing((await import('../print/labels/write-labels.ts')).writeShipmentLabels),
  writeProductLabels: async () =>
    printing((await import('../print/labels/write-labels.ts')).writeProductLabels),
  writeLoadSheet: async () => printing((await import('../print/load-sheets/load-sheet.ts')).writeLoadSheet),
  planLoad: async () => (await import('../trade/packing/plan-tasks.ts')).writeLoadPlan,
  countContainers: async () => (await import('../trade/packing/plan-tasks.ts')).countContainers,
  upsert: async () => (await import('../spreadsheets/upsert/upsert.ts')).upsert,
  readBuyerOrder: async () =>
    (await import('../spreadsheets/buyer-orders/read-buyer-order.ts')).readBuyerOrder,
  previewImport: async () => (await import('../spreadsheets/import/tasks.ts')).preview,
  reportImport: async () => (await import('../spreadsheets/import/tasks.ts')).reportOn,
  applyImport: async () => (await import('../spreadsheets/import/tasks.ts')).apply,
  async undoImport() {
    const { undo } = await import('../spreadsheets/import/tasks.ts');
    const { lookups } = await import('../registry/records.ts');
    return (input: Omit<Parameters<typeof undo>[0], 'lookups'>, context: TaskContext) =>
      undo({ ...input, lookups }, context);
  },
  renderCatalogue: async () => printing((await import('../print/catalogues/render.ts')).renderCatalogue),
  renderProductSheet: async () =>
    printing((await import('../print/catalogues/render.ts')).renderProductSheet),
  previewCatalogue: async () => printing((await import('../print/catalogues/preview.ts')).previewCatalogue),
  outlineCatalogue: async () => printing((await import('../print/catalogues/outline.ts')).outlineCatalogue),
  exportProducts: async () => (await import('../spreadsheets/export/products.ts')).writeProducts,
  exportTemplate: async () => (await import('../spreadsheets/export/template.ts')).writeTemplate,
  async exportLookup() {
    const { writeLookup } = await import('../spreadsheets/export/lookups.ts');
    const { lookups, otherKinds } = await import('../registry/records.ts');
    return (input: Parameters<typeof writeLookup>[0], context: TaskContext) =>
      writeLookup(input, context, [...lookups, ...otherKinds]);
  },
  exportAgreedPrices: async () =>
    (await import('../spreadsheets/agreed-prices/agreed-prices.ts')).writeAgreedPriceSheet,
  readAgreedPrices: async () =>
    (await import('../spreadsheets/agreed-prices/agreed-prices.ts')).readAgreedPriceSheet,
  exportPriceList: async () => printing((await import('../print/price-lists/price-list.ts')).writePriceList),
};

export type TaskName = keyof typeof tasks;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
export type TaskInput<Name extends TaskName> = Parameters<Task<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;

/** A write goes on without its caller, who may ask for its answer again under the same `Idempotency-Key`. */
export const isWrite = (name: TaskName) => ['applyImport', 'undoImport', 'upsert'].includes(name);
