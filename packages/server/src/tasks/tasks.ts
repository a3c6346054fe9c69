import type { TaskContext } from '../platform/jobs/task-context.ts';
import { withPaperNumbers } from '../platform/languages/in-language.ts';
import type { LaneName } from './lanes.ts';

type Work<Input, Output> = (input: Input, context: TaskContext) => Output;

interface Task<Input, Output> {
  lane: LaneName;
  /** A write goes on without its caller, who may ask for its answer again under the same `Idempotency-Key`. */
  writes: boolean;
  /** Its code is loaded on demand, so that no task pays for another's libraries. */
  load: () => Promise<Work<Input, Output>>;
}

type Declare = <Input, Output>(lane: LaneName, load: Task<Input, Output>['load']) => Task<Input, Output>;

const reading: Declare = (lane, load) => ({ lane, writes: false, load });

const writing: Declare = (lane, load) => ({ lane, writes: true, load });

const printing: Declare = (lane, load) =>
  reading(lane, async () => {
    const work = await load();
    return (input, context) => withPaperNumbers(() => work(input, context));
  });

const papers = () => import('../print/papers/write-papers.ts');
const labels = () => import('../print/labels/write-labels.ts');
const catalogues = () => import('../print/catalogues/render.ts');
const plans = () => import('../trade/packing/plan-tasks.ts');
const imports = () => import('../spreadsheets/import/tasks.ts');
const agreedPrices = () => import('../spreadsheets/agreed-prices/read-agreed-prices.ts');
const buyerOrders = () => import('../spreadsheets/buyer-orders/read-buyer-order.ts');
const customerFiles = () => import('../spreadsheets/customers/import-customers.ts');
const records = () => import('../registry/records.ts');

/** All the work that is done outside the server's own process. */
export const tasks = {
  writeOrder: printing('small', async () => (await papers()).writeOrder),
  writeInvoice: printing('small', async () => (await papers()).writeInvoice),
  writePackingList: printing('small', async () => (await papers()).writePackingList),
  writeAllPapers: printing(
    'large',
    async () => (await import('../print/shipments/all-papers.ts')).writeAllPapers,
  ),
  writeShipmentLabels: printing('large', async () => (await labels()).writeShipmentLabels),
  writeProductLabels: printing('large', async () => (await labels()).writeProductLabels),
  writeLoadSheet: printing(
    'plans',
    async () => (await import('../print/load-sheets/load-sheet.ts')).writeLoadSheet,
  ),
  planLoad: reading('plans', async () => (await plans()).writeLoadPlan),
  fillContainers: reading('plans', async () => (await plans()).writeFill),
  countContainers: reading('small', async () => (await plans()).countContainers),

  renderCatalogue: printing('large', async () => (await catalogues()).renderCatalogue),
  renderProductSheet: printing('small', async () => (await catalogues()).renderProductSheet),
  previewCatalogue: printing(
    'previews',
    async () => (await import('../print/catalogues/preview.ts')).previewCatalogue,
  ),
  outlineCatalogue: printing(
    'small',
    async () => (await import('../print/catalogues/outline.ts')).outlineCatalogue,
  ),
  exportPriceList: printing(
    'large',
    async () => (await import('../print/price-lists/price-list.ts')).writePriceList,
  ),
  writeOfferFile: printing(
    'large',
    async () => (await import('../print/offers/offer-files.ts')).writeOfferFile,
  ),
  drawQrCode: reading('small', async () => (await import('../print/offers/qr-code.ts')).drawQrCode),

  previewImport: reading('large', async () => (await imports()).preview),
  reportImport: reading('large', async () => (await imports()).writeReport),
  applyImport: writing('large', async () => (await imports()).apply),
  undoImport: writing('large', async () => (await imports()).undoAmong((await records()).lookups)),
  previewCustomers: reading('large', async () => (await customerFiles()).previewCustomerFile),
  importCustomers: writing('large', async () => (await customerFiles()).importCustomerFile),
  previewBuyerOrder: reading('large', async () => (await buyerOrders()).previewBuyerOrder),
  readBuyerOrder: reading('large', async () => (await buyerOrders()).readBuyerOrder),
  previewAgreedPrices: reading('large', async () => (await agreedPrices()).previewAgreedPriceSheet),
  readAgreedPrices: reading('large', async () => (await agreedPrices()).readAgreedPriceSheet),

  makeDailyBackup: reading(
    'large',
    async () => (await import('../administration/backup/task.ts')).makeDailyBackup,
  ),

  exportAgreedPrices: reading(
    'small',
    async () => (await import('../spreadsheets/export/agreed-prices.ts')).writeAgreedPriceSheet,
  ),
  exportProducts: reading(
    'large',
    async () => (await import('../spreadsheets/export/products.ts')).writeProducts,
  ),
  exportSales: reading('large', async () => (await import('../spreadsheets/export/sales.ts')).writeSales),
  exportTemplate: reading(
    'small',
    async () => (await import('../spreadsheets/export/template.ts')).writeTemplate,
  ),
  exportLookup: reading('small', async () => {
    const { writeLookup } = await import('../spreadsheets/export/lookups.ts');
    const { lookups, otherKinds } = await records();
    return (input: Parameters<typeof writeLookup>[0], context: TaskContext) =>
      writeLookup(input, context, [...lookups, ...otherKinds]);
  }),
};

export type TaskName = keyof typeof tasks;
type WorkOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]['load']>>;
export type TaskInput<Name extends TaskName> = Parameters<WorkOf<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<WorkOf<Name>>>;
