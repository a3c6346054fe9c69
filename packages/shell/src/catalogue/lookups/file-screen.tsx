import { type ProductFile, productFiles } from '@varia/core/api/endpoints/files.ts';
import type { DraftOf } from '@varia/core/api/resource.ts';
import { fileKindLabels } from '@varia/core/catalogue/product-files.ts';
import { IconButton } from '@varia/ui/controls/button.tsx';
import { Download, FileBadge } from 'lucide-react';
import { Soft } from '../../platform/lists/list-page.tsx';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { FileFields } from '../files/file-fields.tsx';
import { Expiry, saveFile } from '../files/file-parts.tsx';

export const FileScreen = entryListScreen<DraftOf<typeof productFiles>, ProductFile>({
  resource: productFiles,
  icon: FileBadge,
  purpose: 'Certificates, test reports and instructions. One file can cover many products.',
  form: FileFields,
  filter: 'productFile',
  countColumn: { hiddenWhen: 'narrow' },
  columns: [
    {
      title: 'Kind',
      width: 120,
      hiddenWhen: 'narrow',
      cell: ({ kind }) => <Soft>{fileKindLabels[kind]}</Soft>,
    },
    { title: 'Expiry', width: 160, hiddenWhen: 'narrow', cell: (file) => <Expiry file={file} /> },
    {
      title: 'For buyers',
      width: 100,
      hiddenWhen: 'medium',
      cell: ({ isForBuyers }) => <Soft>{isForBuyers ? 'Yes' : 'No'}</Soft>,
    },
    {
      title: 'File',
      width: 56,
      cell: (file) => (
        <IconButton icon={Download} label={`Download ${file.name}`} onClick={() => saveFile(file)} />
      ),
    },
  ],
});
