import type { Endpoint } from '@varia/core/api/endpoint.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Download } from 'lucide-react';
import { download } from '../../platform/data/download.ts';

const labels = { xlsx: 'Excel', pdf: 'PDF', csv: 'CSV' };

/** For a button that works on what is stored. */
export const whileUnsaved = (isDirty: boolean) => ({
  disabled: isDirty,
  title: isDirty ? 'Save or discard your changes first' : undefined,
});

interface DownloadButtonProps {
  endpoint: Endpoint;
  record: { id: number; name: string };
  format: keyof typeof labels;
  isDirty: boolean;
}

export function DownloadButton({ endpoint, record: { id, name }, format, isDirty }: DownloadButtonProps) {
  const { start, isBusy } = useAction(() => download(endpoint, { id, format }, `${name}.${format}`));
  return (
    <Button
      {...whileUnsaved(isDirty)}
      aria-disabled={isBusy || undefined}
      aria-label={`Download ${labels[format]}`}
      onClick={() => start()}
    >
      <Download />
      {labels[format]}
    </Button>
  );
}
