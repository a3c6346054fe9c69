import { createHash } from 'node:crypto';
import type { Counts } from '@varia/core/api/endpoints/imports.ts';
import { isChange, type Revision } from '../../platform/changes/store.ts';
import type { Outcome } from '../plan/skip-refused.ts';
import type { Summary } from './store.ts';

function countsOf(revisions: readonly Revision<unknown, object>[] = []): Counts {
  const created = revisions.filter(({ before }) => before === null).length;
  const changed = revisions.filter(isChange).length;
  return { created, updated: changed - created, unchanged: revisions.length - changed };
}

export function summaryOf(outcome?: Outcome): Summary {
  return {
    products: countsOf(outcome?.plan.products),
    variations: countsOf(outcome?.plan.variations),
    refusedRows: new Set(outcome?.refused.map(({ row }) => row)).size,
  };
}

/** The same for two plans that would do the same to the same records. */
export function fingerprintOf({ plan, refused }: Outcome): string {
  const hash = createHash('sha256');
  for (const { row, before, after } of [...plan.products, ...plan.variations].filter(isChange))
    hash.update(JSON.stringify([row, before, after]));
  return hash.update(refused.map(({ row }) => row).join()).digest('hex');
}
