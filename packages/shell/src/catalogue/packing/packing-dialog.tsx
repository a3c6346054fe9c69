import { PackingFieldsSchema, type PackingDraft } from '@varia/core/catalogue/packing/packing-fields.ts';
import type { Packing } from '@varia/core/catalogue/packing/packing.ts';
import { cartonTypes, packingStyles } from '@varia/core/contract/packing.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { useState, type ReactNode } from 'react';
import { useAll } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { part, useField, withDefault, withoutRequired, type Field } from '../../platform/form/field.ts';
import { ChoiceInput, TextInput } from '../../platform/form/inputs.tsx';
import { Row } from '../../platform/form/layout.tsx';
import { CENTIMETRES, KILOGRAMS, NumberInput, PERCENT, WHOLE } from '../../platform/form/number-input.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import { RowsInput } from '../../platform/form/rows-input.tsx';
import { blankCarton, blankPacking } from './blank-packing.ts';
import { PackingFigures, type PricedPiece } from './packing-figures.tsx';

function CartonFields({
  field,
  place,
  isOneOfSeveral,
}: {
  field: Field<PackingDraft['cartons'][number]>;
  place: number;
  isOneOfSeveral: boolean;
}) {
  const types = useAll(cartonTypes).data ?? [];
  const named = (label: string) => (isOneOfSeveral ? `${label} ${place}` : label);
  // A type that comes in one size brings it along.
  const type: Field<number | null | undefined> = {
    ...part(field, 'typeId'),
    update: (change) =>
      field.update((carton) => {
        const typeId = change(carton.typeId);
        const { lengthCm, widthCm, heightCm, tareKg } = types.find(({ id }) => id === typeId) ?? {};
        return {
          ...carton,
          typeId,
          lengthCm: lengthCm ?? carton.lengthCm,
          widthCm: widthCm ?? carton.widthCm,
          heightCm: heightCm ?? carton.heightCm,
          tareKg: tareKg ?? carton.tareKg,
        };
      }),
  };
  return (
    <>
      <ChoiceInput
        label={named(t('Carton type'))}
        field={type}
        choices={[[null, t('None')], ...types.map(({ id, name }) => [id, name] as const)]}
      />
      {isOneOfSeveral && <TextInput label={named(t('Part'))} field={part(field, 'label')} />}
      <NumberInput label={`${named(t('Length'))} (cm)`} holds={CENTIMETRES} field={part(field, 'lengthCm')} />
      <NumberInput label={`${named(t('Width'))} (cm)`} holds={CENTIMETRES} field={part(field, 'widthCm')} />
      <NumberInput label={`${named(t('Height'))} (cm)`} holds={CENTIMETRES} field={part(field, 'heightCm')} />
      <NumberInput label={`${named(t('Tare'))} (kg)`} holds={KILOGRAMS} field={part(field, 'tareKg')} />
      {isOneOfSeveral && (
        <NumberInput
          label={`${named(t('Weight'))} (%)`}
          placeholder={t('By volume')}
          holds={PERCENT}
          field={part(field, 'netShare')}
        />
      )}
      <div data-width="full">
        <Row>
          <NumberInput
            label={named(t('Most cartons on top'))}
            placeholder={t('Any number')}
            holds={WHOLE}
            field={part(field, 'maxOnTop')}
          />
          <ChoiceInput
            label={named(t('Standing'))}
            field={withDefault(part(field, 'mayLie'), false)}
            choices={[
              [false, t('Must stand upright')],
              [true, t('May lie on its side')],
            ]}
          />
        </Row>
      </div>
    </>
  );
}

interface PackingDialogProps {
  title: string;
  packing: PackingDraft | null;
  /** The one that the figures are for. */
  piece: PricedPiece;
  /** Null removes the packing. */
  onApply: (packing: Packing | null) => unknown;
  onClose: () => void;
  children?: ReactNode;
}

export function PackingDialog({ title, packing, piece, onApply, onClose, children }: PackingDialogProps) {
  const draft = useField(packing ?? blankPacking());
  const [isTried, setTried] = useState(false);
  const isSplit = draft.value.cartons.length > 1;
  const checked = validate(
    PackingFieldsSchema,
    // Each way of packing hides a field, whose earlier text must not stand in the way.
    isSplit
      ? { ...draft.value, piecesPerCarton: 1 }
      : { ...draft.value, cartons: draft.value.cartons.map((carton) => ({ ...carton, netShare: null })) },
  );
  const root = {
    ...draft,
    errors: checked.valid ? {} : isTried ? checked.errors : withoutRequired(checked.errors),
  };

  return (
    <ActionDialog
      title={title}
      size="huge"
      okLabel={t('Apply')}
      act={() => (checked.valid ? onApply(checked.value) : (setTried(true), null))}
      onClose={onClose}
    >
      <Row>
        <ReferenceInput
          label={t('Packing style')}
          canCreate
          resource={packingStyles}
          field={withDefault(part(root, 'styleId'), null)}
        />
        {!isSplit && (
          <NumberInput label={t('Pieces per carton')} holds={WHOLE} field={part(root, 'piecesPerCarton')} />
        )}
        {children}
      </Row>
      <RowsInput
        label={t('Cartons, by their outer size')}
        field={part(root, 'cartons')}
        nameOf={({ label }) => label ?? ''}
        add={{ label: t('One piece takes another carton'), blank: blankCarton }}
      >
        {(carton, place) => <CartonFields field={carton} place={place} isOneOfSeveral={isSplit} />}
      </RowsInput>
      {checked.valid && <PackingFigures packing={checked.value} piece={piece} />}
      {packing && (
        <div>
          <Button look="link" onClick={() => (onApply(null), onClose())}>
            {t('Remove the packing')}
          </Button>
        </div>
      )}
    </ActionDialog>
  );
}
