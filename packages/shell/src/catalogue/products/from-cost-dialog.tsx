import { useQuery } from '@tanstack/react-query';
import {
  CostSettingsSchema,
  getCostSettings,
  setPricesFromCost,
  type CostSettings,
} from '@varia/core/contract/prices.ts';
import type { ProductSelection } from '@varia/core/contract/products.ts';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { t, tAs } from '@varia/core/platform/i18n/translate.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { isRefusal, write } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { part, useField, type Field } from '../../platform/form/field.ts';
import { ChoiceInput, FlagInput } from '../../platform/form/inputs.tsx';
import { Note, Row } from '../../platform/form/layout.tsx';
import { NumberInput, PERCENT } from '../../platform/form/number-input.tsx';
import { CurrencyInput } from '../../platform/form/reference-input.tsx';
import type { BulkOutcome } from './bulk-dialog.tsx';
import { CostPreview } from './cost-preview.tsx';
import styles from './product-list.module.css';

const PAGE_SIZE = 50;
/** A preview may go through the whole catalogue, so it waits for a pause in the typing. */
const TYPING_MS = 300;

interface FromCostDialogProps {
  target: ProductSelection;
  count: number;
  onDone: (outcome: BulkOutcome) => void;
  onClose: () => void;
}

function Settings({ field }: { field: Field<v.InferInput<typeof CostSettingsSchema>> }) {
  const isEnding = field.value.rounding === 'ending';
  return (
    <>
      <Row>
        <NumberInput
          label={t('Margin (%)')}
          hint={t('Of the price')}
          holds={PERCENT}
          field={part(field, 'marginPercent')}
        />
        <CurrencyInput label={t('Price in')} field={part(field, 'currency')} />
        <ChoiceInput
          label={t('Round up to')}
          field={part(field, 'rounding')}
          choices={[
            ['step', t('A step')],
            ['ending', t('An ending')],
          ]}
        />
        <NumberInput
          label={isEnding ? t('Ending') : tAs('rounding', 'Step')}
          hint={isEnding ? t('Such as 0.90 or 9') : t('Such as 0.50 or 1000')}
          holds={{ currency: field.value.currency }}
          field={part(field, 'roundTo')}
        />
      </Row>
      <Row>
        <NumberInput
          label={t('Charge per CBM')}
          hint={t('Such as haulage to the port')}
          holds={{ currency: field.value.chargeCurrency }}
          field={part(field, 'cbmCharge')}
        />
        <CurrencyInput label={t('Charged in')} field={part(field, 'chargeCurrency')} />
        <div className={styles.beside}>
          <FlagInput label={t('Add the packing cost')} field={part(field, 'includesPacking')} />
        </div>
      </Row>
    </>
  );
}

function Priced({ saved, target, count, onDone, onClose }: FromCostDialogProps & { saved: CostSettings }) {
  const draft = useField<v.InferInput<typeof CostSettingsSchema>>(saved);
  const movesOthers = useField(true);
  const [view, setView] = useState({ page: 1, onlyLacking: false });
  const [settled, setSettled] = useState(draft.value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(draft.value), TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft.value]);

  const checked = validate(CostSettingsSchema, draft.value);
  const previewed = validate(CostSettingsSchema, settled);
  const input = previewed.valid
    ? { ...target, settings: previewed.value, movesOtherPrices: movesOthers.value }
    : null;
  const { data, error, isPlaceholderData } = useAnswer(
    setPricesFromCost,
    input && { ...input, ...view, pageSize: PAGE_SIZE, dryRun: true },
    { keepsPrevious: true },
  );
  // Only what the preview shows can be applied.
  const isCurrent = settled === draft.value && !isPlaceholderData;
  const act =
    input && isCurrent && data?.variations
      ? async () => onDone(await write(setPricesFromCost, input))
      : undefined;
  return (
    <ActionDialog
      title={t('Price {count, plural, one {# product} other {# products}} from cost', { count })}
      size="huge"
      okLabel={t('Apply')}
      act={act}
      onClose={onClose}
    >
      <Settings
        field={{
          ...draft,
          errors: checked.valid ? {} : checked.errors,
          update: (change) => (draft.update(change), setView({ ...view, page: 1 })),
        }}
      />
      <FlagInput
        label={t('Move the breaks and the prices in other currencies with it')}
        field={movesOthers}
      />
      <section aria-label={t('Preview')} aria-busy={!isCurrent} className={styles.costPreview}>
        {!input && <Note>{t('What will change shows here once the settings are right.')}</Note>}
        {input && !data && !error && <Note>{t('Working out what will change…')}</Note>}
        {error && (
          <Banner tone="negative">
            {isRefusal(error)
              ? Object.values(error.body.fields ?? [error.message]).join('. ')
              : messageOf(error)}
          </Banner>
        )}
        {input?.settings.includesPacking && data?.variations === 0 && (
          <Note>{t('If it is the packing that they lack, untick “Add the packing cost”.')}</Note>
        )}
        {input && data && (
          <CostPreview
            preview={data}
            currency={input.settings.currency}
            pageSize={PAGE_SIZE}
            view={view}
            onViewChange={setView}
          />
        )}
      </section>
    </ActionDialog>
  );
}

export function FromCostDialog(props: FromCostDialogProps) {
  // The form starts from these once, so an answer that is remembered from before the last run will not do.
  const query = useQuery({
    queryKey: ['last cost settings'],
    queryFn: () => api.call(getCostSettings, {}),
    staleTime: 'static',
    gcTime: 0,
  });
  if (query.data) return <Priced {...props} saved={query.data} />;
  return (
    query.error && (
      <Dialog
        title={t('The last settings could not be loaded')}
        message={messageOf(query.error)}
        isNegative
        onDismiss={props.onClose}
      >
        <DialogActions>
          <Button onClick={props.onClose}>{t('Close')}</Button>
          <Button look="primary" onClick={() => void query.refetch()}>
            {t('Try again')}
          </Button>
        </DialogActions>
      </Dialog>
    )
  );
}
