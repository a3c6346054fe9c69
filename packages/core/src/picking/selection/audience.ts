import type { PickerScope } from '../../contract/variation-lists.ts';
import { nameKey } from '../../platform/search/fold.ts';

/** For whom prices and names are given. A part that is left out is as the catalogue has it. */
export type Audience = Pick<PickerScope, 'customer' | 'currency' | 'language'>;

/** One text for an audience, however the host spells its codes. Each price is stamped with it. */
export function audienceKey({ customer = '', currency = '', language = '' }: Audience): string {
  return JSON.stringify([customer, currency, language].map(nameKey));
}

/** The stamp of a price that may be anybody's. */
export const UNKNOWN_AUDIENCE = '';

/** Stands for the audience of a draft that was stored without its customer. Whoever edits it first makes it theirs. */
export const UNCLAIMED = 'unclaimed';
