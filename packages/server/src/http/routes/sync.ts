import * as contract from '@varia/core/contract/sync.ts';
import { findEvents } from '../../administration/feed/feed.ts';
import { upsert } from '../../catalogue/upsert/upsert.ts';
import { readRoute, writeRoute } from './route.ts';
import { upsertCustomers } from '../../pricing/customers/upsert-customers.ts';

export const syncRoutes = [
  readRoute(contract.readFeed, findEvents),
  writeRoute(contract.upsertVariations, 'upsert', upsert),
  writeRoute(contract.upsertCustomers, 'upsertCustomers', upsertCustomers),
];
