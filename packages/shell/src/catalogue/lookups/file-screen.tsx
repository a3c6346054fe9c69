import { fileKindLabels } from '@varia/core/catalogue/product-files.ts';
import { type ProductFile, productFiles } from '@varia/core/contract/files.ts';
import type { DraftOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { IconButton } from '@varia/ui/controls/button.tsx';
import { Download, FileBadge } from 'lucide-react';
import { Soft } from '../../platform/lists/list-page.tsx';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { FileFields } from '../files/file-fields.tsx';
import { Expiry, saveFile } from '../files/file-parts.tsx';

export const FileScreen = entryListScreen<DraftOf<typeof productFiles>, ProductFile>({
  resource: productFiles,
  icon: FileBadge,
  purpose: t('Certificates, test reports and instructions. One file can cover many products.'),
  form: FileFields,
  filter: 'productFile',
  countColumn: { hiddenWhen: 'narrow' },
  columns: [
    {
      title: t('Kind'),
      width: 120,
      hiddenWhen: 'narrow',
      cell: ({ kind }) => <Soft>{t(fileKindLabels[kind])}</Soft>,
    },
    { title: t('Expiry'), width: 160, hiddenWhen: 'narrow', cell: (file) => <Expiry file={file} /> },
    {
      title: t('For buyers'),
      width: 100,
      hiddenWhen: 'medium',
      cell: ({ isForBuyers }) => <Soft>{isForBuyers ? t('Yes') : t('No')}</Soft>,
    },
    {
      title: t('File'),
      width: 56,
      cell: (file) => (
        <IconButton
          icon={Download}
          label={t('Download {name}', { name: file.name })}
          onClick={() => saveFile(file)}
        />
      ),
    },
  ],
});
