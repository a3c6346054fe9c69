import { t } from '@varia/core/platform/i18n/translate.ts';
import { conflict } from '../errors/refusals.ts';
import type { Installation } from '../installation/installation.ts';

/** How long work says where it is. It throws once the work has been cancelled, which rolls a write back. */
export type Report = (step: string, share?: number) => void;

export const cancelled = () => conflict('cancelled', t('Cancelled. Nothing was changed.'));

export interface TaskContext extends Installation {
  report: Report;
}
