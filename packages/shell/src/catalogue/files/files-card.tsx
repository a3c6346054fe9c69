import { listFilesOfProduct, type ProductFile, productFiles } from '@varia/core/contract/files.ts';
import type { DraftOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useMayCall } from '../../platform/data/use-may-call.ts';
import { Card, Note } from '../../platform/form/layout.tsx';
import { RecordDialog } from '../../platform/form/record-frame.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import { useEntryForm } from '../../platform/records/use-entry-form.ts';
import { CoverDialog } from './cover-dialog.tsx';
import { FileFields } from './file-fields.tsx';
import { Expiry, FileLink } from './file-parts.tsx';
import styles from './files.module.css';

interface Named {
  id: number;
  name: string;
}

function FileDialog({
  file,
  product,
  onClose,
}: {
  file: ProductFile | null;
  product: Named;
  onClose: () => void;
}) {
  const form = useEntryForm<DraftOf<typeof productFiles>, ProductFile>(
    { resource: productFiles },
    file,
    onClose,
    { productIds: [product.id] },
  );
  return (
    <RecordDialog form={form} title={file ? t('Edit file') : t('New file')} onClose={onClose}>
      <FileFields form={form} known={[product]} />
    </RecordDialog>
  );
}

/** A file is a record of its own, so it is saved at once and not with the product. */
export function FilesCard({ product }: { product: Named | null }) {
  const query = useAnswer(listFilesOfProduct, product && { id: product.id });
  const mayEdit = useMayCall(productFiles.update) && product !== null;
  const [editing, setEditing] = useState<ProductFile | 'new' | 'existing' | null>(null);
  const close = () => setEditing(null);
  const actions = mayEdit && (
    <>
      <Button look="quiet" onClick={() => setEditing('existing')}>
        {t('Use an existing one')}
      </Button>
      <Button onClick={() => setEditing('new')}>
        <Plus /> {t('New file')}
      </Button>
    </>
  );
  if (!product)
    return (
      <Card title={t('Files')}>
        <Note>{t('Save the product first.')}</Note>
      </Card>
    );
  return (
    <Card title={t('Files')} actions={actions}>
      <Loaded failure={t('The files could not be loaded')} query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Note>{t('No certificates, test reports or instructions yet.')}</Note>
          ) : (
            items.map((file) => (
              <div key={file.id} className={styles.row}>
                <FileLink file={file} />
                {file.isForBuyers && <Badge>{t('For buyers')}</Badge>}
                <Expiry file={file} />
                {mayEdit && (
                  <IconButton
                    icon={Pencil}
                    label={t('Edit {name}', { name: file.name })}
                    onClick={() => setEditing(file)}
                  />
                )}
              </div>
            ))
          )
        }
      </Loaded>
      {editing === 'existing' && (
        <CoverDialog target={{ products: [product.id], except: [] }} onClose={close} />
      )}
      {editing && editing !== 'existing' && (
        <FileDialog file={editing === 'new' ? null : editing} product={product} onClose={close} />
      )}
    </Card>
  );
}
