import * as v from 'valibot';
import { inDays, today } from '../platform/formats/dates.ts';
import { msg } from '../platform/i18n/translate.ts';

/* Certificates, test reports and the like. One file can cover many products. */

export const FileKindSchema = v.picklist(['certificate', 'testReport', 'instructions', 'other']);

export const fileKindLabels: Record<v.InferOutput<typeof FileKindSchema>, string> = {
  certificate: msg('Certificate'),
  testReport: msg('Test report'),
  instructions: msg('Instructions'),
  other: msg('Other'),
};

export const fileEndings = ['pdf', 'docx', 'xlsx', 'pptx', 'doc', 'xls', 'ppt', 'odt', 'ods', 'odp', 'rtf'];

export const endingOf = (fileName: string) => /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';

/** A file counts as expiring for this many days before its last. */
export const EXPIRING_DAYS = 30;

/** A file is still valid on the day on which it expires. */
export function expiryOf({ expiresOn }: { expiresOn: string | null }): 'expired' | 'expiring' | null {
  if (expiresOn === null || expiresOn > inDays(EXPIRING_DAYS)) return null;
  return expiresOn < today() ? 'expired' : 'expiring';
}
