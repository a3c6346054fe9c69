import { downloadProductSheet } from '@varia/core/contract/catalogues.ts';
import { deleteProduct, duplicateProduct, updateProduct } from '@varia/core/contract/products.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Product } from '@varia/core/pricing/product-records.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Menu } from '@varia/ui/controls/menu.tsx';
import { askForText } from '@varia/ui/dialogs/dialogs.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { Archive, ArchiveRestore, Copy, FileText, Presentation, Trash2 } from 'lucide-react';
import { deleteOrArchive } from '../../platform/data/deleting.ts';
import { download } from '../../platform/data/download.ts';
import { showProblem, write } from '../../platform/data/server-data.ts';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { mayLeave, navigate } from '../../platform/navigation/location.ts';
import type { ProductForm } from './use-product-form.ts';

export function ProductActions({ form, product }: { form: ProductForm; product: Product }) {
  const { id, version, name, status, variations } = product;
  const isArchived = status === 'archived';
  const { editsCatalogue } = usePermissions();

  async function duplicate() {
    const wording = {
      title: t('Duplicate “{name}”', { name }),
      message: t('The copy is a draft, with SKUs that follow its code and without barcodes or ERP ids.'),
      okLabel: t('Duplicate'),
    };
    const code = await askForText(wording, {
      label: t('Code of the copy'),
      initialValue: `${product.code}-2`,
      isValid: (text) => text.trim() !== '',
    });
    if (code === null || !(await mayLeave(paths.productList))) return;
    await write(duplicateProduct, { id, code }).then(
      (copy) => navigate(pathTo(paths.productDetail, copy.id)),
      (error: unknown) => showProblem(t('No copy was made'), error),
    );
  }

  async function saveSheet() {
    await download(downloadProductSheet, { id }, `${product.code}.pdf`);
  }

  const toggleArchived = () =>
    write(updateProduct, { id, version, status: isArchived ? 'draft' : 'archived' }).then(
      (saved) => {
        form.adopt(saved);
        notify(isArchived ? t('Restored as a draft') : t('Archived “{name}”', { name }));
      },
      (error: unknown) => showProblem(t('“{name}” was not changed', { name }), error),
    );

  async function remove() {
    const message = t(
      'Its {count, plural, one {# variation} other {# variations}} and its history go with it, and this cannot be undone. Archiving keeps them.',
      { count: variations.length },
    );
    const isGone = await deleteOrArchive({
      name,
      message,
      remove: () => write(deleteProduct, { id }),
      archive: isArchived ? undefined : toggleArchived,
    });
    if (isGone) navigate(paths.productList, { isForced: true });
  }

  return (
    <>
      <Button onClick={() => navigate(pathTo(paths.presentation, id))}>
        <Presentation />
        {t('Present')}
      </Button>
      <Menu
        label={t('More actions')}
        look="plain"
        items={[
          { label: t('Specification sheet (PDF)'), icon: FileText, onSelect: saveSheet },
          editsCatalogue && { label: t('Duplicate'), icon: Copy, onSelect: duplicate },
          editsCatalogue && {
            label: isArchived ? t('Restore') : t('Archive'),
            icon: isArchived ? ArchiveRestore : Archive,
            onSelect: toggleArchived,
          },
          editsCatalogue && { label: t('Delete'), icon: Trash2, isNegative: true, onSelect: remove },
        ]}
      />
    </>
  );
}
