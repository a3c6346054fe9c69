import type { Order } from '@varia/core/contract/saved-orders.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';

export const stageLabels = {
  quote: t('Quote'),
  confirmed: t('Confirmed'),
  cancelled: t('Cancelled'),
} as const;
const tones = { quote: 'caution', confirmed: 'positive', cancelled: 'neutral' } as const;

export function StageBadge({ order: { stage, revision } }: { order: Pick<Order, 'stage' | 'revision'> }) {
  return (
    <Badge tone={tones[stage]}>
      {stage === 'quote' && revision > 0 ? t('Quote, revision {revision}', { revision }) : stageLabels[stage]}
    </Badge>
  );
}
