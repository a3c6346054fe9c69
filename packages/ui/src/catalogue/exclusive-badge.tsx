import { t } from '@varia/core/platform/i18n/translate.ts';
import { Gem } from 'lucide-react';
import { Badge } from '../controls/badge.tsx';

export function ExclusiveBadge() {
  return (
    <Badge tone="caution">
      <Gem />
      {t('Exclusive')}
    </Badge>
  );
}
