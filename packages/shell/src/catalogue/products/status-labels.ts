import { t } from '@varia/core/platform/i18n/translate.ts';

export const statusLabels = { active: t('Active'), draft: t('Draft'), archived: t('Archived') };

export const statusChoices = (['active', 'draft', 'archived'] as const).map(
  (status) => [status, statusLabels[status]] as const,
);
