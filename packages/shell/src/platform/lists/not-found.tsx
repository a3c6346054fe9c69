import { paths } from '@varia/core/office/paths.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { Signpost } from 'lucide-react';
import { navigate } from '../navigation/location.ts';

export function NotFound({ text = t('There is no screen at this address.') }: { text?: string }) {
  return (
    <EmptyState icon={Signpost} heading="h1" title={t('Page not found')} text={text}>
      <Button onClick={() => navigate(paths.default)}>{t('Go to the products')}</Button>
    </EmptyState>
  );
}
