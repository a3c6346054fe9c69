import { bundleLookup } from '../bundles/lookup.ts';
import { catalogueLookup } from '../catalogues/lookup.ts';
import { categoryLookup } from '../categories/lookup.ts';
import { currencyLookup } from '../currencies/lookup.ts';
import { customerLookup } from '../customers/lookup.ts';
import { orderLookup, packingListLookup } from '../documents/lookups.ts';
import { linkGroupLookup } from '../link-groups/lookup.ts';
import { packingLookups } from '../packing/lookups.ts';
import { templateLookup } from '../templates/lookup.ts';
import { languageLookup } from '../translations/lookup.ts';
import { variationTypeLookup } from '../variation-types/lookup.ts';
import type { Lookup } from './description.ts';
import { simpleLookups } from './simple.ts';

export const lookups: Lookup[] = [
  ...simpleLookups,
  ...packingLookups,
  bundleLookup,
  catalogueLookup,
  packingListLookup,
  orderLookup,
  categoryLookup,
  currencyLookup,
  customerLookup,
  languageLookup,
  linkGroupLookup,
  templateLookup,
  variationTypeLookup,
];
