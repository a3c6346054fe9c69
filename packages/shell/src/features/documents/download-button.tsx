import type { Endpoint } from '@varia/core/api/endpoint.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { pathTo } from '../../app/paths.ts';
import { showProblem } from '../../resource/server-data.ts';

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
  const [isBusy, setBusy] = useState(false);
  async function download() {
    setBusy(true);
    try {
      const href = URL.createObjectURL(await api.getBlob(`${pathTo(endpoint.path, id)}?format=${format}`));
      Object.assign(document.createElement('a'), { href, download: `${name}.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      void showProblem('The file could not be made', error);
    }
    setBusy(false);
  }
  return (
    <Button
      {...whileUnsaved(isDirty)}
      aria-disabled={isBusy || undefined}
      aria-label={`Download ${labels[format]}`}
      onClick={() => isBusy || void download()}
    >
      <Download />
      {labels[format]}
    </Button>
  );
}
