import type { Endpoint } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { Download } from 'lucide-react';
import { download } from '../../platform/data/download.ts';

const labels = { xlsx: 'Excel', pdf: 'PDF', csv: 'CSV' };

/** For a button that works on what is stored. */
export const whileUnsaved = (isDirty: boolean) => ({
  disabled: isDirty,
  title: isDirty ? t('Save or discard your changes first') : undefined,
});

interface DownloadButtonProps {
  endpoint: Endpoint;
  record: { id: number; name: string };
  format: keyof typeof labels;
  isDirty: boolean;
  /** If it is not the format's. */
  label?: string;
}

export function DownloadButton({
  endpoint,
  record: { id, name },
  format,
  isDirty,
  label = labels[format],
}: DownloadButtonProps) {
  const { start, isBusy } = useAction(() => download(endpoint, { id, format }, `${name}.${format}`));
  return (
    <Button
      {...whileUnsaved(isDirty)}
      aria-disabled={isBusy || undefined}
      aria-label={t('Download {label}', { label })}
      onClick={() => start()}
    >
      <Download /> {label}
    </Button>
  );
}

/** For an item of a menu, which cannot be disabled. */
export const unlessUnsaved = (isDirty: boolean, act: () => unknown) => () =>
  isDirty ? notify(t('Save or discard your changes first.'), { tone: 'negative' }) : act();
