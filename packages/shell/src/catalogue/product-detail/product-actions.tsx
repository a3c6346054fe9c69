import { downloadProductSheet } from '@varia/core/api/endpoints/catalogues.ts';
import { deleteProduct, duplicateProduct, updateProduct } from '@varia/core/api/endpoints/products.ts';
import type { Product } from '@varia/core/catalogue/product-records.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { paths, pathTo } from '@varia/core/session/paths.ts';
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
      title: `Duplicate “${name}”`,
      message: 'The copy is a draft, with SKUs that follow its code and without barcodes or ERP ids.',
      okLabel: 'Duplicate',
    };
    const code = await askForText(wording, {
      label: 'Code of the copy',
      initialValue: `${product.code}-2`,
      isValid: (text) => text.trim() !== '',
    });
    if (code === null || !(await mayLeave(paths.productList))) return;
    await write(duplicateProduct, { id, code }).then(
      (copy) => navigate(pathTo(paths.productDetail, copy.id)),
      (error: unknown) => showProblem('No copy was made', error),
    );
  }

  async function saveSheet() {
    await download(downloadProductSheet, { id }, `${product.code}.pdf`);
  }

  const toggleArchived = () =>
    write(updateProduct, { id, version, status: isArchived ? 'draft' : 'archived' }).then(
      (saved) => {
        form.adopt(saved);
        notify(isArchived ? 'Restored as a draft' : `Archived “${name}”`);
      },
      (error: unknown) => showProblem(`“${name}” was not changed`, error),
    );

  async function remove() {
    const message = `Its ${formatCount(variations.length, 'variation')} and its history go with it, and this cannot be undone. Archiving keeps them.`;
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
        Present
      </Button>
      <Menu
        label="More actions"
        look="plain"
        items={[
          { label: 'Specification sheet (PDF)', icon: FileText, onSelect: saveSheet },
          editsCatalogue && { label: 'Duplicate', icon: Copy, onSelect: duplicate },
          editsCatalogue && {
            label: isArchived ? 'Restore' : 'Archive',
            icon: isArchived ? ArchiveRestore : Archive,
            onSelect: toggleArchived,
          },
          editsCatalogue && { label: 'Delete', icon: Trash2, isNegative: true, onSelect: remove },
        ]}
      />
    </>
  );
}
