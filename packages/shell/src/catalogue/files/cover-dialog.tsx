import { coverProducts, productFiles } from '@varia/core/api/endpoints/files.ts';
import type { ProductSelection } from '@varia/core/api/endpoints/products.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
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
    notify(`“${name}” covers ${formatCount(productIds.length, 'product')}`, { tone: 'positive' });
  }
  return (
    <ActionDialog
      title="Add a file"
      message="Choose one of those under Files."
      okLabel="Add"
      act={id === null ? undefined : () => cover(id)}
      onClose={onClose}
    >
      <ReferenceInput label="File" resource={productFiles} field={field} />
    </ActionDialog>
  );
}
