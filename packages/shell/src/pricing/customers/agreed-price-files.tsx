import { exportAgreedPrices } from '@varia/core/contract/prices.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { lazy, Suspense, useState } from 'react';
import { download } from '../../platform/data/download.ts';
import type { Field } from '../../platform/form/field.ts';
import { UploadButton, type Upload } from '../../platform/sheets/upload-button.tsx';
import { FormatMenu } from '../../platform/lists/format-menu.tsx';
import { type AgreedDraft } from './agreed-rows.ts';

const AgreedFileDialog = lazy(async () => ({
  default: (await import('./agreed-file-dialog.tsx')).AgreedFileDialog,
}));

interface AgreedPriceFilesProps {
  field: Field<AgreedDraft[]>;
  currency: string | null;
  record: { id: number; code: string } | null;
  isDirty: boolean;
}

/** A file's rows go into the form, where they can be looked over before they are saved. */
export function AgreedPriceFiles({ field, currency, record, isDirty }: AgreedPriceFilesProps) {
  const [upload, setUpload] = useState<Upload | null>(null);

  async function save(id: number, name: string, format: 'xlsx' | 'csv') {
    const warning = {
      title: t('Export what is saved?'),
      message: t('The file will not have the changes that you have not saved.'),
      okLabel: t('Export'),
      isNegative: false,
    };
    if (!isDirty || (await askToConfirm(warning)))
      await download(exportAgreedPrices, { id, format }, `Agreed prices ${name}.${format}`);
  }

  return (
    <>
      <UploadButton label={t('Import')} onUploaded={setUpload} />
      {record && (
        <FormatMenu label={t('Export')} onSelect={(format) => save(record.id, record.code, format)} />
      )}
      {upload && (
        <Suspense>
          <AgreedFileDialog
            upload={upload}
            field={field}
            currency={currency}
            onClose={() => setUpload(null)}
          />
        </Suspense>
      )}
    </>
  );
}
