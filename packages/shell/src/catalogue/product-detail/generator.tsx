import { defaultPattern } from '@varia/core/catalogue/sku-pattern.ts';
import { variationTypes } from '@varia/core/contract/lookups.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { useState } from 'react';
import { useEntries } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { part, seenAs, useField, type Field } from '../../platform/form/field.ts';
import { ChoiceInput, FlagInput, TextInput } from '../../platform/form/inputs.tsx';
import { Row } from '../../platform/form/layout.tsx';
import { ReferencesInput } from '../../platform/form/reference-input.tsx';
import { CombinationList } from './combination-list.tsx';
import { isStandIn, isTicked, planVariations, type Choices, type VariationType } from './generator-plan.ts';
import styles from './generator.module.css';
import type { ProductDraft } from './product-draft.ts';
import { ValueChooser } from './value-chooser.tsx';

const MOST_LOSSES = 200;

interface GeneratorProps {
  field: Field<ProductDraft>;
  currency: string;
  usualTypeIds: number[];
  onClose: () => void;
}

export function Generator({ field, currency, usualTypeIds, onClose }: GeneratorProps) {
  const draft = field.value;
  const active = draft.variations.filter(({ status }) => status === 'active');
  const [inUse] = useState(() => [...new Set(active.flatMap(({ valueIds }) => valueIds))]);
  const typeIds = useField(draft.typeIds.length > 0 ? draft.typeIds : usualTypeIds);
  const valueIds = useField(inUse);
  const picks = useField<Choices['picks']>({});
  const ticks = useField<Choices['ticks']>({});
  const typedPattern = useField<string | null>(null);
  const copiesFigures = useField(draft.variations.every(({ id }) => id === undefined));

  const allIds = [...new Set([...typeIds.value, ...draft.typeIds])];
  const known = useEntries(variationTypes, allIds);
  const types = known.filter(({ id }) => typeIds.value.includes(id));
  const among = ({ values }: VariationType, ids: number[]) =>
    values.flatMap(({ id, name }) => (id !== null && ids.includes(id) ? [[id, name] as const] : []));

  // What the existing variations need to be told: which value of an added type they take, and which of them stay when one goes.
  const hasExisting = !active.every(isStandIn);
  const questions = known.flatMap((type) => {
    const was = draft.typeIds.includes(type.id);
    const is = typeIds.value.includes(type.id);
    const choices = among(type, is ? valueIds.value : inUse);
    if (!hasExisting || was === is || choices.length === 0) return [];
    const answer = choices.find(([id]) => id === picks.value[type.id]) ?? choices[0];
    return {
      id: type.id,
      choices,
      answer: answer?.[0],
      label: is
        ? t('{name} of the existing variations', { name: type.name })
        : t('Without {name}, keep those that were', { name: type.name }),
    };
  });

  const pattern = typedPattern.value ?? defaultPattern(types.map(({ name }) => name));
  const plan =
    known.length < allIds.length
      ? null
      : planVariations(draft, known, {
          types: types.map((type) => ({
            id: type.id,
            valueIds: among(type, valueIds.value).map(([id]) => id),
          })),
          picks: Object.fromEntries(questions.map(({ id, answer }) => [id, answer])),
          ticks: ticks.value,
          copiesFigures: copiesFigures.value,
          pattern,
          currency,
        });
  const changes = plan?.skuProblem === null && plan.changes.variations.length > 0 ? plan.changes : undefined;
  const ticked = plan?.open?.filter((combination) => isTicked(ticks.value, combination)).length ?? 0;

  return (
    <ActionDialog
      title={t('Variation types and values')}
      message={t(
        'Existing variations keep their SKUs, barcodes and prices. Nothing is stored until you save the product.',
      )}
      size="huge"
      okLabel={t('Apply')}
      act={changes && (() => field.update((now) => ({ ...now, ...changes })))}
      onClose={onClose}
    >
      <ReferencesInput
        label={t('Varies by')}
        placeholder={t('Finish, size, fabric…')}
        canCreate
        resource={variationTypes}
        field={typeIds}
      />
      {types.map((type) => (
        <ValueChooser
          key={type.id}
          type={type}
          chosen={valueIds.value}
          onChange={(change) => valueIds.update(change)}
        />
      ))}
      {questions.length > 0 && (
        <Row>
          {questions.map(({ id, label, choices, answer }) => (
            <ChoiceInput
              key={id}
              label={label}
              choices={choices}
              field={{ ...part(picks, id), value: answer }}
            />
          ))}
        </Row>
      )}
      {plan?.refusal && <Banner tone="caution">{plan.refusal}</Banner>}
      {plan?.open && (
        <output className={styles.count} aria-label={t('Count')}>
          <strong>
            {t('{count, plural, one {# combination} other {# combinations}}', { count: plan.count })}:
          </strong>{' '}
          {t('{existing} there already, {ticked} to add, {left} left out', {
            existing: formatNumber(plan.count - plan.open.length),
            ticked: formatNumber(ticked),
            left: formatNumber(plan.open.length - ticked),
          })}
        </output>
      )}
      {plan?.losses && plan.losses.length > 0 && (
        <section className={styles.losses} aria-label={t('To be archived')}>
          <Banner tone="caution">
            {t('This archives {count, plural, one {# variation} other {# variations}}:', {
              count: plan.losses.length,
            })}
          </Banner>
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
          <ul tabIndex={0}>
            {plan.losses.slice(0, MOST_LOSSES).map((loss) => (
              <li key={loss}>{loss}</li>
            ))}
          </ul>
        </section>
      )}
      {plan?.open && plan.open.length > 0 && (
        <>
          <TextInput
            label={t('SKU pattern')}
            spellCheck={false}
            hint={t(
              '{code} is the product’s code, a type’s name in braces its value’s code, and {number} a running number.',
              { code: '{code}', number: '{nnn}' },
            )}
            field={{
              ...seenAs(
                typedPattern,
                () => pattern,
                (text) => text,
              ),
              errors: plan.skuProblem ? { '': plan.skuProblem } : {},
            }}
          />
          <CombinationList open={plan.open} ticks={ticks} nameOf={plan.nameOf} skus={plan.skus} />
          {plan.hasFigures && (
            <FlagInput
              label={t('Copy price, cost, size, weight and packing from the most similar variation')}
              field={copiesFigures}
            />
          )}
        </>
      )}
    </ActionDialog>
  );
}
