import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';

export const busy = () =>
  new ApiError(503, {
    code: 'busy',
    message: t('A long write, such as an import, is holding the database. Try again in a moment.'),
  });

export const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** SQLite's, the file system's and PostgreSQL's words for it. */
const DISK_FULL = new Set(['SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', 'ENOSPC', 'EDQUOT', '53100']);

/** Throws a full disk as the refusal that it is, and any other error as it came. */
export function explainFullDisk(cause: unknown): never {
  if (!DISK_FULL.has(codeOf(cause))) throw cause;
  const message = t('The server’s disk is full, so nothing was saved. Once it has room, try again.');
  throw new ApiError(507, { code: 'disk_full', message }, { cause });
}

export const unavailable = (cause?: unknown) =>
  new ApiError(
    503,
    {
      code: 'database_unavailable',
      message: t(
        'The database cannot be reached. Try again in a moment, and check whether what you were saving has arrived.',
      ),
    },
    { cause },
  );
