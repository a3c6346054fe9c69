import { downloadRange, readOrderForm } from '@varia/core/contract/buyer.ts';
import { hold } from '@varia/core/picking/selection/lists.ts';
import { ApiError, messageOf } from '@varia/core/platform/api/api-error.ts';
import { type DecimalMark, readingsOf } from '@varia/core/platform/formats/written-numbers.ts';
import { formatUngrouped } from '@varia/core/platform/formats/numbers.ts';
import { currentLanguage, t } from '@varia/core/platform/i18n/translate.ts';
import { PaperLanguageSchema } from '@varia/core/platform/papers/language.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { saveFile } from '@varia/ui/data/save-file.ts';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { showFailure, showReport, askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { FileUp } from 'lucide-react';
import { useRef, useState } from 'react';
import * as v from 'valibot';
import styles from '../parts/buyer.module.css';
import { DownloadButton } from '../parts/download-button.tsx';
import { editLines, pricedFor, scope, draftAtom } from '../parts/draft.ts';
import type { LinkInfo } from '../parts/letterhead.tsx';
import { store } from '@varia/ui/app/store.ts';
import type { InputOf } from '@varia/core/platform/api/endpoint.ts';

const readWith = (text: string, mark: DecimalMark) =>
  formatUngrouped(readingsOf(text, {}, mark)[0]?.decimal ?? text);

type Answers = Pick<InputOf<typeof readOrderForm>, 'decimalMark' | 'sheet' | 'skuColumn' | 'quantityColumn'>;

/** What the buyer is asked about their file. Each choice has all the answers so far. */
interface Doubt {
  file: File;
  title: string;
  choices: [label: string, answers: Answers][];
}

/** The range as files, and the way back for one that has been filled in. */
export function OrderForms({ link }: { link: LinkInfo }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [doubt, setDoubt] = useState<Doubt | null>(null);
  const { start, isBusy } = useAction(async ({ file, ...answers }: Answers & { file: File }) => {
    setDoubt(null);
    try {
      const { lines, problems, remarks, ambiguous } = await api.call(
        readOrderForm,
        { ...scope, ...answers },
        { file },
      );
      if (ambiguous !== null)
        return setDoubt({
          file,
          title: t('What does “{text}” in your file mean?', { text: ambiguous }),
          choices: (['.', ','] as const).map((decimalMark) => [
            readWith(ambiguous, decimalMark),
            { ...answers, decimalMark },
          ]),
        });
      // The file's quantities take the place of the draft's, so that uploading it again doubles nothing.
      editLines({
        type: 'set',
        amounts: lines.map(({ option, quantity }) => ({ option: hold(option, pricedFor), quantity })),
      });
      const others = store
        .get(draftAtom)
        .lines.filter(({ id }) => lines.every(({ option }) => option.id !== id));
      const question = {
        title: t('Remove the lines that your file does not order?'),
        details: others.map(({ name }) => name),
        okLabel: t('Remove'),
        cancelLabel: t('Keep mine'),
      };
      if (lines.length > 0 && others.length > 0 && (await askToConfirm(question)))
        editLines({ type: 'remove', ids: others.map(({ id }) => id) });
      void showReport({
        title: t('{count, plural, one {# line is} other {# lines are}} in your order now', {
          count: lines.length,
        }),
        message: problems.length > 0 ? t('Some rows were not taken.') : undefined,
        details: [...problems, ...remarks],
      });
    } catch (error) {
      const [question] = (error instanceof ApiError && error.body.questions) || [];
      const answer =
        question?.code === 'choose_sheet'
          ? 'sheet'
          : question?.target === 'SKU'
            ? 'skuColumn'
            : 'quantityColumn';
      if (question?.candidates?.length)
        return setDoubt({
          file,
          title: answer === 'sheet' ? t('Which sheet is meant?') : question.message,
          choices: question.candidates.map((name) => [name, { ...answers, [answer]: name }]),
        });
      const isAboutText = question && !question.target;
      void showFailure(
        t('{name} could not be read', { name: file.name }),
        isAboutText ? t('Save it as an Excel workbook, and upload that.') : messageOf(error),
      );
    }
  });
  const language =
    scope.language ?? (link.language ? undefined : v.parse(PaperLanguageSchema, currentLanguage()));
  const save = (format: 'pdf' | 'xlsx') => () =>
    saveFile(downloadRange, { format, language }, `${link.company.name} ${link.customer}.${format}`.trim());

  return (
    <div className={styles.buttons}>
      <DownloadButton label="PDF" save={save('pdf')} />
      <DownloadButton label={t('Order form')} save={save('xlsx')} />
      <Button aria-disabled={isBusy || undefined} onClick={() => isBusy || chooser.current?.click()}>
        <FileUp />
        {isBusy ? t('Reading…') : t('Upload it')}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        aria-label={t('Order form')}
        accept=".xlsx,.csv"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) start({ file });
          target.value = '';
        }}
      />
      {doubt && (
        <Dialog title={doubt.title} onDismiss={() => setDoubt(null)}>
          <div className={styles.buttons}>
            {doubt.choices.map(([label, answers]) => (
              <Button key={label} onClick={() => start({ file: doubt.file, ...answers })}>
                {label}
              </Button>
            ))}
          </div>
          <DialogActions>
            <Button onClick={() => setDoubt(null)}>{t('Cancel')}</Button>
          </DialogActions>
        </Dialog>
      )}
    </div>
  );
}
