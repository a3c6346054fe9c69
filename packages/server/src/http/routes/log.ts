import { listLog, listLoggedRecords } from '@varia/core/contract/administration.ts';
import { listChanges } from '@varia/core/contract/system.ts';
import { findChanges, findLogEntries, findLoggedRecords } from '../../administration/log/log.ts';
import { readRoute } from './route.ts';

export const changeRoutes = [
  readRoute(listChanges, findChanges),
  readRoute(listLog, findLogEntries),
  readRoute(listLoggedRecords, findLoggedRecords),
];
