import { messageOf } from '@varia/core/api/api-error.ts';
import type { InputOf, OutputOf } from '@varia/core/api/endpoint.ts';
import { categories, currencies, suppliers, tags } from '@varia/core/api/endpoints/lookups.ts';
import { BulkActionSchema, editProducts } from '@varia/core/api/endpoints/products.ts';
import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { validate } from '@varia/core/validation/rules.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { isRefusal, useAll, write } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { useField, withoutRequired } from '../../platform/form/field.ts';
import { ChoiceInput, FlagInput, NumberInput } from '../../platform/form/inputs.tsx';
import { Note, Row } from '../../platform/form/layout.tsx';
import { ReferenceInput, ReferencesInput } from '../../platform/form/reference-input.tsx';
import styles from './product-list.module.css';
import { type Stacking, StackingFields, stackingRules } from './stacking-fields.tsx';
import { statusChoices } from './status-labels.ts';

export const bulkSubjects = {
  status: 'Status',
  categories: 'Category',
  tags: 'Tags',
  supplier: 'Supplier',
  price: 'Price',
  priceBreak: 'Break',
  stacking: 'Stacking',
} as const;
export type BulkSubject = keyof typeof bulkSubjects;
export type BulkOutcome = Pick<OutputOf<typeof editProducts>, 'changeSetId' | 'products' | 'variations'> & {
  subject?: BulkSubject;
};

export const describeOutcome = ({ products, variations, subject }: BulkOutcome) =>
  (variations > 0 ? `${formatCount(variations, subject === 'stacking' ? 'variation' : 'price')} of ` : '') +
  formatCount(products, 'product');

interface BulkDialogProps {
  subject: BulkSubject;
  target: Pick<InputOf<typeof editProducts>, 'products' | 'except'>;
  count: number;
  onDone: (outcome: BulkOutcome) => void;
  onClose: () => void;
}

export function BulkDialog({ subject, target, count, onDone, onClose }: BulkDialogProps) {
  const status = useField<ProductStatus>('active');
  const mode = useField<'add' | 'remove' | 'replace'>('add');
  const ids = useField<number[]>([]);
  const supplierId = useField<number | null>(null);
  const figure = useField('');
  const unit = useField('%');
  const minQuantity = useField('');
  const removes = useField(false);
  const stacking = useField<Stacking>({ mayLie: undefined, limit: 'kept', maxOnTop: '' });
  const units = ['%', ...(useAll(currencies).data?.map(({ code }) => code) ?? [])];

  const price =
    unit.value === '%'
      ? { kind: 'pricePercent', percent: figure.value }
      : { kind: 'priceAmount', amount: figure.value, currency: unit.value };
  const checked = validate(
    BulkActionSchema,
    subject === 'price'
      ? price
      : {
          kind: subject,
          status: status.value,
          mode: mode.value,
          ids: ids.value,
          supplierId: supplierId.value,
          minQuantity: minQuantity.value,
          percent: removes.value ? null : figure.value,
          ...stackingRules(stacking.value),
        },
  );
  const errorsAt = (name: string) =>
    withoutRequired(!checked.valid && checked.errors[name] ? { '': checked.errors[name] } : {});
  const input = checked.valid ? { ...target, action: checked.value } : null;
  const { data: preview, error } = useAnswer(editProducts, input && { ...input, dryRun: true });
  const act =
    input && preview?.products
      ? async () => onDone({ ...(await write(editProducts, input)), subject })
      : undefined;

  return (
    <ActionDialog
      title={`${bulkSubjects[subject]} of ${formatCount(count, 'product')}`}
      okLabel="Apply"
      act={act}
      onClose={onClose}
    >
      {subject === 'status' && <ChoiceInput label="New status" field={status} choices={statusChoices} />}
      {subject === 'supplier' && (
        <ReferenceInput
          label="New supplier"
          placeholder="None"
          canCreate
          resource={suppliers}
          field={supplierId}
        />
      )}
      {(subject === 'categories' || subject === 'tags') && (
        <Row>
          <ChoiceInput
            label="Change"
            field={mode}
            choices={[
              ['add', 'Add'],
              ['remove', 'Remove'],
              ['replace', 'Replace all with'],
            ]}
          />
          {subject === 'tags' ? (
            <ReferencesInput label="Tags" canCreate resource={tags} field={ids} />
          ) : (
            <ReferencesInput label="Categories" canCreate resource={categories} field={ids} />
          )}
        </Row>
      )}
      {subject === 'price' && (
        <Row>
          <NumberInput
            label="Change by"
            inputMode="text"
            hint="Negative to lower prices"
            field={{ ...figure, errors: checked.valid || figure.value === '' ? {} : checked.errors }}
          />
          <ChoiceInput
            label="In"
            field={unit}
            choices={units.map((code) => [code, code === '%' ? 'Percent' : code])}
          />
        </Row>
      )}
      {subject === 'priceBreak' && (
        <>
          <Row>
            <NumberInput label="From quantity" field={{ ...minQuantity, errors: errorsAt('minQuantity') }} />
            {!removes.value && (
              <NumberInput
                label="Change by (%)"
                inputMode="text"
                hint="On the price of one, in each currency. Negative for a discount."
                field={{ ...figure, errors: errorsAt('percent') }}
              />
            )}
          </Row>
          <FlagInput label="Remove this break instead" field={removes} />
        </>
      )}
      {subject === 'stacking' && <StackingFields field={stacking} errors={errorsAt('maxOnTop')} />}{' '}
      <output className={styles.preview} aria-label="Preview">
        {!input && <Note>What will change shows here first.</Note>}
        {input && !preview && !error && <Note>Working out what will change…</Note>}
        {error &&
          (isRefusal(error)
            ? Object.values(error.body.fields ?? [error.message]).join('. ')
            : messageOf(error))}
        {preview && (
          <>
            <strong>
              {preview.products === 0
                ? 'This changes nothing.'
                : `This changes ${describeOutcome({ ...preview, subject })}, such as:`}
            </strong>
            {preview.examples.map((example, index) => (
              <div key={index}>{example}</div>
            ))}
            {preview.skipped > 0 && (
              <Note>
                It leaves {formatCount(preview.skipped, 'variation')} with no{' '}
                {subject === 'stacking' ? 'packing' : 'price'}
                {unit.value !== '%' && ` in ${unit.value}`}.
              </Note>
            )}
          </>
        )}
      </output>
    </ActionDialog>
  );
}
