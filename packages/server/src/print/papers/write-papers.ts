import type { downloadInvoice } from '@varia/core/contract/invoices.ts';
import type { downloadOrder } from '@varia/core/contract/saved-orders.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { withAnd } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { PaperLanguage } from '@varia/core/platform/papers/language.ts';
import { storedNameOf } from '../../catalogue/images/printed.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import { conflict, invalidInput } from '../../platform/errors/refusals.ts';
import type { MadeFile } from '../../platform/files/made-file.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { inPaperLanguage } from '../../platform/languages/in-language.ts';
import { loadDocument } from '../../trade/documents/store.ts';
import { storedLists } from '../../trade/documents/stored-lists.ts';
import { composeInvoice } from '../../trade/invoices/compose.ts';
import { findInvoices, loadInvoice } from '../../trade/documents/stored-invoices.ts';
import { changesIn, loadRevision, paperOf, type Revision } from '../../trade/orders/revisions.ts';
import { loadOrder } from '../../trade/orders/stored.ts';
import { type Paper, writeDocument } from '../documents/write-document.ts';
import { type FrozenInvoice, invoiceIn } from './commercial-invoice.ts';
import { shippingInstruction, vgmWorksheet } from './container-papers.ts';
import { loadShipment } from './load-shipment.ts';
import { orderSheet } from './order-sheet.ts';
import { packingListDocument } from './packing-list.ts';
import { purchasingSheets } from './purchasing.ts';
import { numberOf, quotation } from './quotation.ts';
import { styleOf } from './style.ts';
import { materialsSheet } from './materials.ts';

type NamedPaper = Paper & { name: string };

async function write(
  format: 'pdf' | 'xlsx' | 'csv',
  context: TaskContext,
  load: (queries: Queries) => Promise<NamedPaper>,
): Promise<MadeFile> {
  const { name, ...paper } = await context.database.read(load);
  return { name, format, content: await writeDocument(paper, format, context) };
}

const suffixOf = ({ number, amendment }: Revision) =>
  amendment === null ? ` revision ${number}` : amendment ? ` amendment ${amendment}` : '';

export const writeOrder = (
  { id, format, revision, document, supplierId, language: wanted }: ParsedInputOf<typeof downloadOrder>,
  context: TaskContext,
) =>
  write(format, context, async (queries) => {
    const order = await loadOrder(queries, id);
    const asked = revision === undefined ? undefined : await loadRevision(queries, id, revision);
    const { paper: now, issued } = asked ? { paper: asked, issued: asked } : await paperOf(queries, order);
    const isForBuyer = format === 'pdf' && !document;
    const shown = isForBuyer ? (issued ?? now) : now;
    // The sheets are for working with, and programs read them by their English headings.
    const style = isForBuyer
      ? styleOf(shown, wanted)
      : styleOf(
          { facts: (wanted ?? document) ? shown.facts : undefined, languageCode: 'en' },
          wanted ?? (document && 'en'),
        );
    const { language } = style;
    const head = { language, logo: storedNameOf(shown.company.logo) };
    if (document) {
      const [table, ...more] = await inPaperLanguage(language, () =>
        purchasingSheets(queries, now, style, supplierId),
      );
      if (format === 'pdf' && more.length > 0)
        throw invalidInput({ supplierId: t('A PDF is for one supplier. Say which') });
      return { ...head, name: `${order.name} purchasing`, table, more };
    }
    const changes = isForBuyer && wanted ? await changesIn(queries, shown, wanted) : shown.changes;
    return {
      ...head,
      name: order.name + (issued && (asked || isForBuyer) ? suffixOf(issued) : ''),
      table: inPaperLanguage(language, () =>
        isForBuyer
          ? quotation({ ...shown, changes }, issued, style)
          : orderSheet(shown, numberOf(shown.order, issued, style.say), style),
      ),
      isIssued: issued !== undefined,
    };
  });

async function loadIssued(
  queries: Queries,
  id: number,
  language: PaperLanguage | undefined,
): Promise<NamedPaper> {
  const { number, voidedAt } = await loadInvoice(queries, { id });
  const row = await queries
    .selectFrom('invoice')
    .select('paper')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const { translations, facts: _facts, ...paper } = fromJson<FrozenInvoice>(row.paper);
  const table = language ? translations?.[language] : paper.table;
  if (!table)
    throw conflict(
      'no_translation',
      t(
        '{number} is from before the upgrade, and is kept only as it was printed. Download it without a language.',
        { number },
      ),
    );
  return {
    ...paper,
    table,
    language: language ?? paper.language,
    name: number + (voidedAt ? ' void' : ''),
    isIssued: true,
  };
}

export const writeInvoice = (
  { id, format, language }: ParsedInputOf<typeof downloadInvoice>,
  context: TaskContext,
) => write(format, context, (queries) => loadIssued(queries, id, language));

/** Its one valid invoice, or else a draft. A cancelled list has only what was once issued for it. */
async function invoiceOfList(
  queries: Queries,
  id: number,
  language: PaperLanguage | undefined,
): Promise<NamedPaper> {
  const list = await loadDocument(queries, storedLists, id);
  const [only] = list.invoices;
  // A paper of release 2 in two currencies is two invoices of one number.
  if (list.invoices.some(({ number }) => number !== only?.number))
    throw conflict(
      'several_invoices',
      t('{name} has the invoices {numbers}. Download each by itself.', {
        name: list.name,
        numbers: withAnd(list.invoices.map(({ number }) => number)),
      }),
    );
  if (only) return loadIssued(queries, only.id, language);
  const voided =
    list.isCancelled &&
    (await findInvoices(queries, { packingListId: id, q: '', page: 1, pageSize: 1 })).items[0];
  if (voided) return loadIssued(queries, voided.id, language);
  const { data } = await composeInvoice(queries, list);
  return {
    ...invoiceIn(data, null, language),
    name: `${list.name} draft invoice`,
    logo: storedNameOf(data.company.logo),
  };
}

const shipmentPapers = {
  'packing-list': { suffix: '', tableOf: packingListDocument },
  'shipping-instruction': { suffix: ' shipping instruction', tableOf: shippingInstruction },
  materials: { suffix: ' materials', tableOf: materialsSheet },
  vgm: { suffix: ' VGM', tableOf: vgmWorksheet },
};

interface ListPaper {
  id: number;
  format: 'pdf' | 'xlsx';
  document?: keyof typeof shipmentPapers | 'invoice';
  language?: PaperLanguage;
}

export const writePackingList = (
  { id, format, document = 'packing-list', language: wanted }: ListPaper,
  context: TaskContext,
) =>
  write(format, context, async (queries) => {
    if (document === 'invoice') return invoiceOfList(queries, id, wanted);
    const shipment = await loadShipment(queries, id, wanted);
    const { suffix, tableOf } = shipmentPapers[document];
    const { language } = shipment.style;
    return {
      name: shipment.list.name + suffix,
      table: inPaperLanguage(language, () => tableOf(shipment)),
      language,
      logo: storedNameOf(shipment.company.logo),
    };
  });
