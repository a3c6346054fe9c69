import { Gem } from 'lucide-react';
import { Badge } from '../controls/badge.tsx';

export function ExclusiveBadge() {
  return (
    <Badge tone="caution">
      <Gem />
      Exclusive
    </Badge>
  );
}
