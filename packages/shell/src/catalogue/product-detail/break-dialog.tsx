import { listedIn, MinQuantitySchema } from '@varia/core/catalogue/price-rows.ts';
import { currencies } from '@varia/core/contract/lookups.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { decimal, orNone, TypedCurrencySchema } from '@varia/core/platform/validation/fields.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { customerPrice } from '@varia/core/pricing/customer-price.ts';
import * as v from 'valibot';
import { useAll } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { part, useField } from '../../platform/form/field.ts';
import { Row } from '../../platform/form/layout.tsx';
import { NumberInput, PERCENT } from '../../platform/form/number-input.tsx';
import { CurrencyInput } from '../../platform/form/reference-input.tsx';
import { withBreakPrice, type Break } from './price-columns.ts';
import { checkRow, type VariationDraft } from './product-draft.ts';

const ColumnSchema = v.object({
  currency: TypedCurrencySchema,
  minQuantity: orNone(MinQuantitySchema),
  percent: orNone(decimal({ min: -100, isAboveMin: true, max: 1000, decimals: 4 })),
});

interface BreakDialogProps {
  /** That of the list prices. */
  currency: string;
  /** `fill` gives a variation its price in the new column. */
  onAdd: (place: Break, fill: (row: VariationDraft) => VariationDraft) => void;
  onClose: () => void;
}

export function BreakDialog({ currency, onAdd, onClose }: BreakDialogProps) {
  const draft = useField({ currency, minQuantity: '', percent: '' });
  const known = new Map(useAll(currencies).data?.map((each) => [each.code, each]));
  const checked = validate(ColumnSchema, draft.value);
  const root = { ...draft, errors: checked.valid ? {} : checked.errors };

  function add({ currency: code, minQuantity, percent }: v.InferOutput<typeof ColumnSchema>) {
    const place = { currency: code, minQuantity: minQuantity ?? 0 };
    onAdd(place, (row) => {
      const own = checkRow(row);
      if (percent === null || !own.valid) return row;
      const from = known.get(listedIn(own.value, code) === null ? own.value.currency : code);
      const price =
        from &&
        customerPrice(
          { amount: listedIn(own.value, from.code), currency: from },
          { percent, currency: known.get(code) },
        );
      return price?.amount && price.currency.code === code ? withBreakPrice(row, place, price.amount) : row;
    });
  }

  // That would be the list price over again.
  const isListPrice = checked.valid && checked.value.currency === currency && !checked.value.minQuantity;
  return (
    <ActionDialog
      title={t('Add a price column')}
      message={t('For a quantity break, for prices of their own in another currency, or both.')}
      okLabel={t('Add')}
      act={checked.valid && !isListPrice ? () => add(checked.value) : undefined}
      onClose={onClose}
    >
      <Row>
        <NumberInput label={t('From quantity')} placeholder={t('Any')} field={part(root, 'minQuantity')} />
        <CurrencyInput label={t('Currency')} field={part(root, 'currency')} />
        <NumberInput
          label={t('Fill in with the price ± %')}
          inputMode="text"
          placeholder={t('Leave empty')}
          hint={t('Such as −5, or 0')}
          holds={PERCENT}
          field={part(root, 'percent')}
        />
      </Row>
    </ActionDialog>
  );
}
