import type { Packing } from '@varia/core/catalogue/packing/packing.ts';
import {
  completedTerms,
  PackingTermsSchema,
  termsInUse,
  type PackingTerms,
} from '@varia/core/trade/shipping/terms.ts';
import * as v from 'valibot';
import { followInPacking } from '../../catalogue/history/follow-merges.ts';
import { loadCurrencies, loadDefaults } from '../../catalogue/stored/currencies.ts';
import { loadMerges } from '../../platform/changes/merges.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadAllRecords } from '../../platform/records/rows.ts';
import { cartonTypeLookup, containerTypeLookup, packingStyleLookup, partialCostLookup } from './lookups.ts';

/** Archived entries are among them, since they still count where they are used. */
export async function loadPackingTerms(queries: Queries): Promise<PackingTerms> {
  // Parsing leaves out the fields that no cost depends on.
  return v.parse(PackingTermsSchema, {
    currency: (await loadDefaults(queries)).currency,
    currencies: [...(await loadCurrencies(queries)).values()],
    cartonTypes: await loadAllRecords(queries, cartonTypeLookup),
    styles: await loadAllRecords(queries, packingStyleLookup),
    partialCosts: await loadAllRecords(queries, partialCostLookup),
    containerSizes: await loadAllRecords(queries, containerTypeLookup),
  });
}

/** The terms to save with a list. A style or carton type that is new to it and has been merged away is followed. */
export async function withTerms<Line extends { packing: Packing | null }>(
  queries: Queries,
  { lines: given, containers }: { lines: Line[]; containers: { type: string }[] },
  saved: PackingTerms | undefined,
): Promise<{ lines: Line[]; terms: PackingTerms }> {
  const terms = completedTerms(saved, await loadPackingTerms(queries));
  const merges = await loadMerges(queries);
  const unlessKnown = (entity: string, id: number) =>
    (entity === 'packingStyle' ? terms.styles : terms.cartonTypes).some((entry) => entry.id === id)
      ? id
      : merges.id(entity, id);
  const lines = given.map((line) => ({
    ...line,
    packing: line.packing && followInPacking(line.packing, { id: unlessKnown }),
  }));
  return { lines, terms: termsInUse(terms, { lines, containers }) };
}
