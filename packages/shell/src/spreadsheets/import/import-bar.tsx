import type { ImportPreview } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import type { Field } from '../../platform/form/field.ts';
import { FlagInput } from '../../platform/form/inputs.tsx';
import { type Counted, describeCounts } from './wording.ts';

interface ImportBarProps {
  preview: Counted & Pick<ImportPreview, 'obstacles' | 'refusedRows'>;
  /** What to say if the file has no fault and changes nothing. */
  whenSame: string;
  isStale: boolean;
  isReady: boolean;
  skip: Field<boolean>;
  onImport: () => void;
}

/** What the import would do, and its button. */
export function ImportBar({ preview, whenSame, isStale, isReady, skip, onImport }: ImportBarProps) {
  const { obstacles, refusedRows } = preview;
  const effect = obstacles.length === 0 && describeCounts(preview, 'planned');
  const idle =
    obstacles.length > 0
      ? t('See above for what stands in the way')
      : refusedRows > 0
        ? t('No row that can be taken changes anything')
        : whenSame;
  return (
    <>
      <output>
        {isStale && `${t('Nothing was imported: look at the new preview.')} `}
        {effect || idle}
      </output>
      {refusedRows > 0 && effect && (
        <FlagInput
          label={t('Skip {count, plural, one {# refused row} other {# refused rows}}', {
            count: refusedRows,
          })}
          field={skip}
        />
      )}
      <Button
        look="primary"
        disabled={!effect || !isReady || (refusedRows > 0 && !skip.value)}
        onClick={onImport}
      >
        {t('Import')}
      </Button>
    </>
  );
}
