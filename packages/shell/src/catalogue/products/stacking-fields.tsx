import { t } from '@varia/core/platform/i18n/translate.ts';
import type { FieldErrors } from '@varia/core/platform/validation/rules.ts';
import { type Field, part } from '../../platform/form/field.ts';
import { ChoiceInput } from '../../platform/form/inputs.tsx';
import { Row } from '../../platform/form/layout.tsx';
import { NumberInput, WHOLE } from '../../platform/form/number-input.tsx';

export interface Stacking {
  mayLie: boolean | undefined;
  limit: 'kept' | 'none' | 'given';
  maxOnTop: string;
}

export const stackingRules = ({ mayLie, limit, maxOnTop }: Stacking) => ({
  mayLie,
  maxOnTop: { kept: undefined, none: null, given: maxOnTop }[limit],
});

export function StackingFields({ field, errors }: { field: Field<Stacking>; errors: FieldErrors }) {
  return (
    <Row>
      <ChoiceInput
        label={t('Their cartons')}
        field={part(field, 'mayLie')}
        choices={[
          [undefined, t('Stand as they do')],
          [true, t('May lie on their side')],
          [false, t('Must stand upright')],
        ]}
      />
      <ChoiceInput
        label={t('Stacking limit')}
        field={part(field, 'limit')}
        choices={[
          ['kept', t('As it is')],
          ['none', t('None')],
          ['given', t('Set one')],
        ]}
      />
      {field.value.limit === 'given' && (
        <NumberInput
          label={t('Most cartons on top')}
          holds={WHOLE}
          field={{ ...part(field, 'maxOnTop'), errors }}
        />
      )}
    </Row>
  );
}
