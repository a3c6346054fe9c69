import { t } from '@varia/core/platform/i18n/translate.ts';
import { TRADE_TERMS } from '@varia/core/trade/orders/terms.ts';
import type { Field } from './field.ts';
import { ChoiceInput } from './inputs.tsx';

export function TradeTermInput({ field }: { field: Field<string> }) {
  return (
    <ChoiceInput
      label={t('Trade term')}
      field={field}
      choices={[['', t('None')], ...TRADE_TERMS.map((term) => [term, term] as const)]}
    />
  );
}
