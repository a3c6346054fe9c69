import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Form } from '@varia/ui/controls/form.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import type { ReactNode } from 'react';
import { showProblem } from '../data/server-data.ts';
import { Stack } from './layout.tsx';

interface ActionDialogProps {
  title: string;
  message?: string;
  okLabel: string;
  size?: 'wide' | 'huge';
  /** Undefined until the choices allow it. The dialog closes once it resolves, unless to null. */
  act: (() => unknown) | undefined;
  onClose: () => void;
  children?: ReactNode;
}

/** A few choices, and one thing that is done with them. */
export function ActionDialog({
  okLabel,
  act,
  onClose,
  size = 'wide',
  children,
  ...wording
}: ActionDialogProps) {
  const { start, isBusy } = useAction(async () => {
    try {
      if (act && (await act()) !== null) onClose();
    } catch (error) {
      void showProblem(t('Nothing was changed'), error);
    }
  });
  return (
    <Dialog {...wording} size={size} onDismiss={onClose}>
      <Form onSubmit={() => start()}>
        <Stack>{children}</Stack>
        <DialogActions>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button type="submit" look="primary" disabled={!act} aria-disabled={isBusy || undefined}>
            {isBusy ? t('Working…') : okLabel}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
