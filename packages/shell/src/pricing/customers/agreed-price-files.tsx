import { exportAgreedPrices, readAgreedPrices } from '@varia/core/api/endpoints/prices.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import type { DecimalMark } from '@varia/core/formats/written-numbers.ts';
import { askToConfirm, showReport } from '@varia/ui/dialogs/dialogs.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { useState } from 'react';
import { download } from '../../platform/data/download.ts';
import { showProblem } from '../../platform/data/server-data.ts';
import type { Field } from '../../platform/form/field.ts';
import { NumberQuestion } from '../../platform/form/number-question.tsx';
import { UploadButton } from '../../platform/form/upload-button.tsx';
import { FormatMenu } from '../../platform/lists/format-menu.tsx';
import { withRows, type AgreedDraft } from './agreed-rows.ts';

const MOST_LISTED = 200;

interface AgreedPriceFilesProps {
  field: Field<AgreedDraft[]>;
  currency: string | null;
  record: { id: number; code: string } | null;
  isDirty: boolean;
}

/** A file's rows go into the form, where they can be looked over before they are saved. */
export function AgreedPriceFiles({ field, currency, record, isDirty }: AgreedPriceFilesProps) {
  const [question, setQuestion] = useState<{ id: string; example: string } | null>(null);

  async function take(id: string, decimalMark?: DecimalMark) {
    const { agreedPrices, cleared, problems, ambiguous } = await api.call(readAgreedPrices, {
      id,
      currency: currency ?? undefined,
      decimalMark,
    });
    if (ambiguous !== null && !decimalMark) return setQuestion({ id, example: ambiguous });
    field.update((all) => withRows(all, agreedPrices, cleared));
    const title = `Read ${formatCount(agreedPrices.length + cleared.length, 'agreed price')}`;
    const message = agreedPrices.length + cleared.length > 0 ? 'Look them over, and save. ' : '';
    if (problems.length === 0) return notify(`${title}. ${message}`);
    return showReport({
      title,
      message: `${message}The file has ${formatCount(problems.length, 'problem')}:`,
      details: problems.slice(0, MOST_LISTED),
    });
  }

  async function save(id: number, name: string, format: 'xlsx' | 'csv') {
    const warning = {
      title: 'Export what is saved?',
      message: 'The file will not have the changes that you have not saved.',
      okLabel: 'Export',
      isNegative: false,
    };
    if (!isDirty || (await askToConfirm(warning)))
      await download(exportAgreedPrices, { id, format }, `Agreed prices ${name}.${format}`);
  }

  return (
    <>
      <UploadButton label="Import" onUploaded={take} />
      {record && <FormatMenu label="Export" onSelect={(format) => save(record.id, record.code, format)} />}
      {question && (
        <NumberQuestion
          example={question.example}
          onAnswer={(mark) => {
            setQuestion(null);
            if (mark)
              take(question.id, mark).catch((error: unknown) =>
                showProblem('The file could not be read', error),
              );
          }}
        />
      )}
    </>
  );
}
