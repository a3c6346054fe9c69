import { uploadImportFile } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { FileUp } from 'lucide-react';
import { useRef } from 'react';
import { showProblem } from '../data/server-data.ts';

export interface Upload {
  /** The server keeps the file under it. */
  id: string;
  name: string;
}

/** Uploads one spreadsheet, and shows it if that fails. */
export function UploadButton({ label, onUploaded }: { label: string; onUploaded: (upload: Upload) => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  const { start, isBusy } = useAction(async (file: File) => {
    const { name } = file;
    try {
      onUploaded({ ...(await api.call(uploadImportFile, {}, { file })), name });
    } catch (error) {
      await showProblem(t('{name} could not be read', { name }), error);
    }
  });
  return (
    <>
      <Button aria-disabled={isBusy || undefined} onClick={() => isBusy || chooser.current?.click()}>
        <FileUp />
        {isBusy ? t('Reading…') : label}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        aria-label={t('{label}: file', { label })}
        accept=".xlsx,.csv,.tsv,.txt"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) start(file);
          target.value = '';
        }}
      />
    </>
  );
}
