import { blankDesign } from '@varia/core/contract/catalogues.ts';
import type { Link } from '../../platform/callers/caller.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadBuyer } from '../../pricing/offer/buyer.ts';
import { selectOnOffer } from '../../pricing/offer/on-offer.ts';
import { scopeOfLink } from '../../pricing/variation-lists/scope.ts';
import { gatherFor } from '../catalogues/gather.ts';
import { pdfOf } from '../catalogues/render.ts';
import { priceListFor } from '../price-lists/price-list.ts';
import type { MadeFile } from '../../platform/files/made-file.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';

interface OfferFile {
  link: Link;
  format: 'pdf' | 'xlsx';
  language?: string;
}

/** Its products are in the order of their names, as on the link's page. */
async function loadRange(queries: Queries, { link, language }: OfferFile) {
  const { audience, languageCode } = await scopeOfLink(queries, link, language);
  const products = await selectInBatches(audience.range?.productIds ?? [], (ids) =>
    selectOnOffer(queries, ids, audience).select(['id', 'name']),
  );
  return {
    audience,
    languageCode: language ?? languageCode ?? (await loadBuyer(queries, { customerId: null })).languageCode,
    productIds: products.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id }) => id),
  };
}

/** An offer's range, at the prices that it holds, as a trade catalogue or as an order form. */
export async function writeOfferFile(file: OfferFile, context: TaskContext): Promise<MadeFile> {
  const { validUntil, message } = file.link;
  const { productIds, ...buyer } = await context.database.read((queries) => loadRange(queries, file));
  if (file.format === 'xlsx')
    return priceListFor(
      async () => ({ buyer, productIds }),
      { tradeTerm: '', port: '', validUntil },
      context,
    );
  const design = {
    ...blankDesign,
    template: 2 as const,
    productIds,
    validUntil,
    spellsOutDates: true,
    greeting: { ...blankDesign.greeting, message },
  };
  return pdfOf(await context.database.read((queries) => gatherFor(queries, design, buyer)), design, context);
}
