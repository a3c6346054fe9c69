import { TRADE_TERMS } from '@varia/core/orders/terms.ts';
import type { Field } from './field.ts';
import { ChoiceInput } from './inputs.tsx';

export function TradeTermInput({ field }: { field: Field<string> }) {
  return (
    <ChoiceInput
      label="Trade term"
      field={field}
      choices={[['', 'None'], ...TRADE_TERMS.map((term) => [term, term] as const)]}
    />
  );
}
