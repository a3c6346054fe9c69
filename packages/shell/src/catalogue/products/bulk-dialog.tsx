import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import { categories, currencies, suppliers, tags } from '@varia/core/contract/lookups.ts';
import { BulkActionSchema, editProducts } from '@varia/core/contract/products.ts';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import type { InputOf, OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { t, tAs } from '@varia/core/platform/i18n/translate.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { isRefusal, useAll, write } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { useField, withoutRequired } from '../../platform/form/field.ts';
import { ChoiceInput, FlagInput } from '../../platform/form/inputs.tsx';
import { Note, Row } from '../../platform/form/layout.tsx';
import { NumberInput, PERCENT } from '../../platform/form/number-input.tsx';
import { ReferenceInput, ReferencesInput } from '../../platform/form/reference-input.tsx';
import styles from './product-list.module.css';
import { type Stacking, StackingFields, stackingRules } from './stacking-fields.tsx';
import { statusChoices } from './status-labels.ts';

export const bulkSubjects = {
  status: t('Status'),
  categories: t('Category'),
  tags: t('Tags'),
  supplier: t('Supplier'),
  price: t('Price'),
  priceBreak: t('Break'),
  stacking: t('Stacking'),
} as const;
export type BulkSubject = keyof typeof bulkSubjects;
export type BulkOutcome = Pick<OutputOf<typeof editProducts>, 'changeSetId' | 'products' | 'variations'> & {
  subject?: BulkSubject;
};

export const describeOutcome = ({ products, variations, subject }: BulkOutcome) =>
  variations === 0
    ? t('{count, plural, one {# product} other {# products}}', { count: products })
    : subject === 'stacking'
      ? t(
          '{variations, plural, one {# variation} other {# variations}} of {products, plural, one {# product} other {# products}}',
          { variations, products },
        )
      : t(
          '{prices, plural, one {# price} other {# prices}} of {products, plural, one {# product} other {# products}}',
          { prices: variations, products },
        );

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
      title={t('{bulkSubjects} of {count, plural, one {# product} other {# products}}', {
        bulkSubjects: bulkSubjects[subject],
        count,
      })}
      okLabel={t('Apply')}
      act={act}
      onClose={onClose}
    >
      {subject === 'status' && <ChoiceInput label={t('New status')} field={status} choices={statusChoices} />}
      {subject === 'supplier' && (
        <ReferenceInput
          label={t('New supplier')}
          placeholder={t('None')}
          canCreate
          resource={suppliers}
          field={supplierId}
        />
      )}
      {(subject === 'categories' || subject === 'tags') && (
        <Row>
          <ChoiceInput
            label={t('Change')}
            field={mode}
            choices={[
              ['add', t('Add')],
              ['remove', t('Remove')],
              ['replace', t('Replace all with')],
            ]}
          />
          {subject === 'tags' ? (
            <ReferencesInput label={t('Tags')} canCreate resource={tags} field={ids} />
          ) : (
            <ReferencesInput label={t('Categories')} canCreate resource={categories} field={ids} />
          )}
        </Row>
      )}
      {subject === 'price' && (
        <Row>
          <NumberInput
            label={t('Change by')}
            inputMode="text"
            hint={t('Negative to lower prices')}
            holds={unit.value === '%' ? { unit: '%' } : { currency: unit.value }}
            field={{ ...figure, errors: checked.valid || figure.value === '' ? {} : checked.errors }}
          />
          <ChoiceInput
            label={tAs('unit', 'In')}
            field={unit}
            choices={units.map((code) => [code, code === '%' ? t('Percent') : code])}
          />
        </Row>
      )}
      {subject === 'priceBreak' && (
        <>
          <Row>
            <NumberInput
              label={t('From quantity')}
              field={{ ...minQuantity, errors: errorsAt('minQuantity') }}
            />
            {!removes.value && (
              <NumberInput
                label={t('Change by (%)')}
                inputMode="text"
                hint={t('On the price of one, in each currency. Negative for a discount.')}
                holds={PERCENT}
                field={{ ...figure, errors: errorsAt('percent') }}
              />
            )}
          </Row>
          <FlagInput label={t('Remove this break instead')} field={removes} />
        </>
      )}
      {subject === 'stacking' && <StackingFields field={stacking} errors={errorsAt('maxOnTop')} />}{' '}
      <output className={styles.preview} aria-label={t('Preview')}>
        {!input && <Note>{t('What will change shows here first.')}</Note>}
        {input && !preview && !error && <Note>{t('Working out what will change…')}</Note>}
        {error &&
          (isRefusal(error)
            ? Object.values(error.body.fields ?? [error.message]).join('. ')
            : messageOf(error))}
        {preview && (
          <>
            <strong>
              {preview.products === 0
                ? t('This changes nothing.')
                : t('This changes {value}, such as:', { value: describeOutcome({ ...preview, subject }) })}
            </strong>
            {preview.examples.map((example, index) => (
              <div key={index}>{example}</div>
            ))}
            {preview.skipped > 0 && (
              <Note>
                {subject === 'stacking'
                  ? t('It leaves {count, plural, one {# variation} other {# variations}} with no packing.', {
                      count: preview.skipped,
                    })
                  : unit.value === '%'
                    ? t('It leaves {count, plural, one {# variation} other {# variations}} with no price.', {
                        count: preview.skipped,
                      })
                    : t(
                        'It leaves {count, plural, one {# variation} other {# variations}} with no price in {currency}.',
                        { count: preview.skipped, currency: unit.value },
                      )}
              </Note>
            )}
          </>
        )}
      </output>
    </ActionDialog>
  );
}
