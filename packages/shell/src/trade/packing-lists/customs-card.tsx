import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { lackedForCustoms } from '@varia/core/trade/shipping/customs.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { useState } from 'react';
import { showProblem } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { type Field, part, useField } from '../../platform/form/field.ts';
import { TextInput, FlagInput } from '../../platform/form/inputs.tsx';
import { Card, Note, Row } from '../../platform/form/layout.tsx';
import { fetchLines, type LineDraft, readLine } from './lines.ts';
import styles from './packing-list.module.css';

const MOST_LISTED = 10;

/** It changes every line of that SKU. */
export function CustomsDialog({
  line,
  field,
  onClose,
}: {
  line: LineDraft;
  field: Field<LineDraft[]>;
  onClose: () => void;
}) {
  const facts = useField({ hsCode: line.hsCode, origin: line.origin ?? '' });
  const isForAll = useField(false);
  const othersLackOrigin = field.value.some(({ sku, origin }) => sku !== line.sku && !origin);
  const mended = (each: LineDraft) => {
    if (each.sku === line.sku) return { ...each, ...facts.value };
    return isForAll.value && !each.origin ? { ...each, origin: facts.value.origin } : each;
  };
  return (
    <ActionDialog
      title={line.sku}
      okLabel={t('Apply')}
      act={() => field.update((lines) => lines.map(mended))}
      onClose={onClose}
    >
      <Row>
        <TextInput label={t('HS code')} field={part(facts, 'hsCode')} />
        <TextInput label={t('Origin')} field={part(facts, 'origin')} />
      </Row>
      {othersLackOrigin && (
        <FlagInput label={t('Give this origin to all lines that lack one')} field={isForAll} />
      )}
    </ActionDialog>
  );
}

/** The goods that an invoice would go out without the HS code, origin or weight of. */
export function CustomsCard({ field }: { field: Field<LineDraft[]> }) {
  const [mended, setMended] = useState<LineDraft | null>(null);
  const lackOf = (line: LineDraft) =>
    lackedForCustoms({ ...readLine(line), hsCode: line.hsCode, origin: line.origin });
  const lacking = [
    ...groupBy(
      field.value.filter((line) => !readLine(line).problem && lackOf(line).length > 0),
      ({ sku }) => sku,
    ).values(),
  ].flatMap(([first]) => first ?? []);
  if (lacking.length === 0) return null;

  async function takeFromCatalogue() {
    const today = await fetchLines(
      lacking.flatMap(({ variationId: id, sku }) => (id ? { id, sku, quantity: 1 } : [])),
    );
    const known = new Map(today.map((line) => [line.variationId, line]));
    const completed = (line: LineDraft): LineDraft => {
      const other = known.get(line.variationId);
      return other
        ? {
            ...line,
            hsCode: line.hsCode || other.hsCode,
            origin: line.origin || other.origin,
            netWeightKg: line.netWeightKg ?? other.netWeightKg,
            packing: line.packing ?? other.packing,
          }
        : line;
    };
    if (lacking.every((line) => lackOf(completed(line)).length === lackOf(line).length))
      notify(t('The catalogue lacks them too.'));
    field.update((lines) => lines.map(completed));
  }
  return (
    <Card
      title={t('Missing for customs')}
      actions={
        <Button
          onClick={() =>
            void takeFromCatalogue().catch((error: unknown) => showProblem(t('Nothing was changed'), error))
          }
        >
          {t('Take them from the catalogue')}
        </Button>
      }
    >
      <ul className={styles.lacking}>
        {lacking.slice(0, MOST_LISTED).map((line) => (
          <li key={line.key}>
            <span>{t('{sku} lacks: {facts}.', { sku: line.sku, facts: lackOf(line).join(', ') })}</span>
            {!(line.hsCode && line.origin) && (
              <Button
                look="link"
                aria-label={t('HS code and origin of {sku}', { sku: line.sku })}
                onClick={() => setMended(line)}
              >
                {t('HS code and origin…')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {lacking.length > MOST_LISTED && (
        <Note>{t('and {count} more', { count: lacking.length - MOST_LISTED })}</Note>
      )}
      {mended && <CustomsDialog line={mended} field={field} onClose={() => setMended(null)} />}
    </Card>
  );
}
