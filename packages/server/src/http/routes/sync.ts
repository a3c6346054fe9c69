import { readFeed, upsertVariations } from '@varia/core/contract/sync.ts';
import { findEvents } from '../../administration/feed/feed.ts';
import { upsert } from '../../catalogue/upsert/upsert.ts';
import { readRoute, writeRoute } from './route.ts';

export const syncRoutes = [readRoute(readFeed, findEvents), writeRoute(upsertVariations, 'upsert', upsert)];
