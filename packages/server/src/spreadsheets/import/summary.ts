import { createHash } from 'node:crypto';
import { countsOf } from '../../catalogue/plan/plan.ts';
import { isChange } from '../../platform/changes/store.ts';
import type { Outcome } from '../plan/plan-file.ts';
import type { Summary } from './store.ts';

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
