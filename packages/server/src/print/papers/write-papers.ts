import { downloadOrder } from '@varia/core/contract/saved-orders.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { loadCompany } from '../../office/company/store.ts';
import type { MadeFile } from '../../platform/files/made-file.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { loadDocument } from '../../trade/documents/store.ts';
import { orderKind } from '../../trade/orders/order-kind.ts';
import { loadRevision, paperOf } from '../../trade/orders/revisions.ts';
import { writeDocument } from '../documents/write-document.ts';
import { commercialInvoice } from './commercial-invoice.ts';
import { loadShipment } from './load-shipment.ts';
import { orderSheet } from './order-sheet.ts';
import { packingListDocument } from './packing-list.ts';
import { purchasingSheet } from './purchasing.ts';
import { quotation } from './quotation.ts';

export async function writeOrder(
  { id, format, revision, document }: ParsedInputOf<typeof downloadOrder>,
  context: TaskContext,
): Promise<MadeFile> {
  const { table, paper, isIssued } = await context.database.read(async (queries) => {
    const order = await loadDocument(queries, orderKind, id);
    const own = revision ? await loadRevision(queries, id, revision) : await paperOf(queries, order);
    if (document) return { table: await purchasingSheet(queries, own), paper: own };
    if (format !== 'pdf') return { table: orderSheet(own), paper: own, isIssued: revision !== undefined };
    const isAsIssued = !revision && order.stage === 'quote' && order.revision > 0 && own.changes.length === 0;
    const shown = isAsIssued ? await loadRevision(queries, id, order.revision) : own;
    return { table: quotation(shown, 'issuedAt' in shown), paper: shown, isIssued: 'issuedAt' in shown };
  });
  const { order, company } = paper;
  const name = order.name + (document ? ' purchasing' : isIssued ? ` revision ${order.revision}` : '');
  return { name, format, content: await writeDocument(table, format, company.logoId, context) };
}

export async function writePackingList(
  { id, format, document }: { id: number; format: MadeFile['format']; document: 'invoice' | undefined },
  context: TaskContext,
): Promise<MadeFile> {
  const { table, name, logoId } = await context.database.read(async (queries) => {
    const { list, say } = await loadShipment(queries, id);
    const company = await loadCompany(queries);
    return {
      table: document
        ? await commercialInvoice(queries, list, company, say)
        : packingListDocument(list, company, say),
      name: list.name + (document ? ' invoice' : ''),
      logoId: company.logoId,
    };
  });
  return { name, format, content: await writeDocument(table, format, logoId, context) };
}
