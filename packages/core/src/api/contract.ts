import type { Endpoint } from './endpoint.ts';
import * as lookups from './endpoints/lookups.ts';
import * as products from './endpoints/products.ts';
import * as session from './endpoints/session.ts';
import * as system from './endpoints/system.ts';
import * as variationLists from './endpoints/variation-lists.ts';

/** Every endpoint, by group and name. Browser code imports single endpoints instead, to stay small. */
export const contract: Record<string, Record<string, Endpoint>> = {
  Session: session,
  Picker: variationLists,
  Products: products,
  Lookups: lookups,
  System: system,
};

export const endpoints: Endpoint[] = Object.values(contract).flatMap((group) => Object.values(group));
