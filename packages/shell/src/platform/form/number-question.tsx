import { formatUngrouped } from '@varia/core/platform/formats/numbers.ts';
import { readingsOf, type DecimalMark } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';

export interface NumberQuestionProps {
  example: string;
  /** Null pastes nothing. */
  onAnswer: (mark: DecimalMark | null) => void;
}

export function NumberQuestion({ example, onAnswer }: NumberQuestionProps) {
  return (
    <Dialog
      title={t('How much is {text}?', { text: example })}
      message={t('It can be read in two ways. Your answer holds for the numbers that came with it too.')}
      onDismiss={() => onAnswer(null)}
    >
      <DialogActions>
        <Button onClick={() => onAnswer(null)}>{t('Cancel')}</Button>
        {readingsOf(example).map(({ decimal, mark = null }) => (
          <Button key={decimal} onClick={() => onAnswer(mark)}>
            {formatUngrouped(decimal)}
          </Button>
        ))}
      </DialogActions>
    </Dialog>
  );
}
