import type { Order } from '@varia/core/api/endpoints/documents.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';

export const stageLabels = { quote: 'Quote', confirmed: 'Confirmed', cancelled: 'Cancelled' } as const;
const tones = { quote: 'caution', confirmed: 'positive', cancelled: 'neutral' } as const;

export function StageBadge({ order: { stage, revision } }: { order: Pick<Order, 'stage' | 'revision'> }) {
  return (
    <Badge tone={tones[stage]}>
      {stageLabels[stage] + (stage === 'quote' && revision > 0 ? `, revision ${revision}` : '')}
    </Badge>
  );
}
