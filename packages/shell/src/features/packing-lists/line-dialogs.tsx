import { listVariations, updateVariation } from '@varia/core/api/endpoints/products.ts';
import { newKey } from '@varia/core/catalogue/attributes.ts';
import type { Packing } from '@varia/core/packing/packing.ts';
import { KilogramsSchema, orNone, wholeNumber } from '@varia/core/validation/fields.ts';
import { validate } from '@varia/core/validation/rules.ts';
import { ActionDialog } from '../../resource/action-dialog.tsx';
import { useField } from '../../resource/form/field.ts';
import { ChoiceInput, FlagInput, NumberInput } from '../../resource/form/inputs.tsx';
import { Row } from '../../resource/form/layout.tsx';
import { useAnswer, write } from '../../resource/server-data.ts';
import { PackingDialog } from '../packing/packing-dialog.tsx';
import type { LineDraft, ReadLine } from './lines.ts';

interface LineDialogProps {
  line: ReadLine;
  onChange: (change: (lines: LineDraft[]) => LineDraft[]) => void;
  onClose: () => void;
}

export function SplitDialog({
  line: { draft, quantity, packing },
  containers,
  onChange,
  onClose,
}: LineDialogProps & { containers: (readonly [string | null, string])[] }) {
  const perCarton = packing?.piecesPerCarton ?? 1;
  const moved = useField<string | number>(Math.floor(quantity / 2 / perCarton) * perCarton || 1);
  const container = useField(
    containers.find(([key]) => key !== null && key !== draft.containerKey)?.[0] ?? draft.containerKey,
  );
  const checked = validate(wholeNumber(1, quantity - 1), moved.value);
  const split = (count: number) =>
    onChange((lines) =>
      lines.flatMap((each) =>
        each.key === draft.key
          ? [
              { ...each, quantity: quantity - count },
              { ...each, key: newKey(), quantity: count, containerKey: container.value },
            ]
          : each,
      ),
    );
  return (
    <ActionDialog
      title={`Split ${draft.sku}`}
      okLabel="Split"
      act={checked.valid ? () => split(checked.value) : undefined}
      onClose={onClose}
    >
      <Row>
        <NumberInput
          label="Pieces on the new line"
          hint={`Of ${quantity}${perCarton > 1 ? `, at ${perCarton} a carton` : ''}`}
          field={{ ...moved, errors: checked.valid ? {} : checked.errors }}
        />
        {containers.length > 1 && (
          <ChoiceInput label="Its container" field={container} choices={containers} />
        )}
      </Row>
    </ActionDialog>
  );
}

/** It mends every line of that SKU. */
export function MendDialog({ line: { draft }, onChange, onClose }: LineDialogProps) {
  const weight = useField(draft.netWeightKg);
  const alsoCatalogue = useField(draft.packing === null || draft.netWeightKg === null);
  const variation = useAnswer(listVariations, { sku: draft.sku }).data?.items.find(
    ({ id }) => id === draft.variationId,
  );
  const checked = validate(orNone(KilogramsSchema), weight.value);
  const netWeightKg = checked.valid ? checked.value : null;

  async function apply(packing: Packing | null) {
    if (!checked.valid) return null;
    if (variation && alsoCatalogue.value)
      await write(updateVariation, { id: variation.id, version: variation.version, packing, netWeightKg });
    return onChange((lines) =>
      lines.map((each) => (each.sku === draft.sku ? { ...each, packing, netWeightKg } : each)),
    );
  }
  const piece = {
    ...draft,
    netWeightKg,
    price: variation?.price ?? null,
    currency: variation?.currency ?? draft.costCurrency,
  };
  return (
    <PackingDialog
      title={`Packing of ${draft.sku}`}
      packing={draft.packing}
      piece={piece}
      onApply={apply}
      onClose={onClose}
    >
      <div>
        <NumberInput
          label="Net weight of a piece (kg)"
          field={{ ...weight, errors: checked.valid ? {} : checked.errors }}
        />
        {variation && <FlagInput label="Also save it in the catalogue" field={alsoCatalogue} />}
      </div>
    </PackingDialog>
  );
}
