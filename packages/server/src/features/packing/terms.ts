import {
  completedTerms,
  PackingTermsSchema,
  termsInUse,
  type PackingTerms,
} from '@varia/core/packing/terms.ts';
import type { Packing } from '@varia/core/packing/packing.ts';
import * as v from 'valibot';
import type { Queries } from '../../db/dialect.ts';
import { loadMerges } from '../changes/merges.ts';
import { followInPacking } from '../history/follow-merges.ts';
import { loadAllEntries } from '../lookups/entries.ts';
import { loadCurrencies, loadDefaults } from '../lookups/store.ts';
import { cartonTypeLookup, containerTypeLookup, packingStyleLookup, partialCostLookup } from './lookups.ts';

/** Archived entries are among them, since they still count where they are used. */
export async function loadPackingTerms(queries: Queries): Promise<PackingTerms> {
  // Parsing leaves out the fields that no cost depends on.
  return v.parse(PackingTermsSchema, {
    currency: (await loadDefaults(queries)).currency,
    currencies: [...(await loadCurrencies(queries)).values()],
    cartonTypes: await loadAllEntries(queries, cartonTypeLookup),
    styles: await loadAllEntries(queries, packingStyleLookup),
    partialCosts: await loadAllEntries(queries, partialCostLookup),
    containerSizes: await loadAllEntries(queries, containerTypeLookup),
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
