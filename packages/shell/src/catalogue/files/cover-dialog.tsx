import { coverProducts, productFiles } from '@varia/core/contract/files.ts';
import type { ProductSelection } from '@varia/core/contract/products.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { write } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { useField } from '../../platform/form/field.ts';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';

export function CoverDialog({ target, onClose }: { target: ProductSelection; onClose: () => void }) {
  const field = useField<number | null>(null);
  const id = field.value;
  async function cover(fileId: number) {
    const { name, productIds } = await write(coverProducts, { id: fileId, ...target });
    notify(
      t('“{name}” covers {count, plural, one {# product} other {# products}}', {
        name,
        count: productIds.length,
      }),
      { tone: 'positive' },
    );
  }
  return (
    <ActionDialog
      title={t('Add a file')}
      message={t('Choose one of those under Files.')}
      okLabel={t('Add')}
      act={id === null ? undefined : () => cover(id)}
      onClose={onClose}
    >
      <ReferenceInput label={t('File')} resource={productFiles} field={field} />
    </ActionDialog>
  );
}
