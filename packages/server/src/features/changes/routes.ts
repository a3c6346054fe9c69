import { listLog, listLoggedRecords } from '@varia/core/api/endpoints/administration.ts';
import { listChanges } from '@varia/core/api/endpoints/system.ts';
import { readRoute } from '../../http/route.ts';
import { findChanges, findLogEntries, findLoggedRecords } from './log.ts';

export const changeRoutes = [
  readRoute(listChanges, findChanges),
  readRoute(listLog, findLogEntries),
  readRoute(listLoggedRecords, findLoggedRecords),
];
