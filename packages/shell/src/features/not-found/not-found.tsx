import { Button } from '@varia/ui/controls/button.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { Signpost } from 'lucide-react';
import { navigate } from '../../app/location.ts';
import { paths } from '../../app/paths.ts';

export function NotFound() {
  return (
    <EmptyState
      icon={Signpost}
      heading="h1"
      title="Page not found"
      text="There is no screen at this address."
    >
      <Button onClick={() => navigate(paths.default)}>Go to the products</Button>
    </EmptyState>
  );
}
