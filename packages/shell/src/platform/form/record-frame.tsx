import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Form } from '@varia/ui/controls/form.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { ConnectionBanner } from '@varia/ui/frame/connection-banner.tsx';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useLeaveGuard } from '../navigation/use-leave-guard.ts';
import { ConflictNotice } from './conflict-notice.tsx';
import { fieldName } from './field-name.ts';
import { PageFrame, type PageFrameProps } from './page-frame.tsx';
import styles from './record.module.css';
import { HoldContext } from './save-holds.ts';
import type { FormState } from './use-record-form.ts';

type Names = ReadonlyMap<string, string>;

/** Why the form has not been saved, in one sentence that names the first field at fault. */
function problemOf({ problems, root }: FormState, names?: Names): string | null {
  const [first, ...others] = Object.entries(problems);
  if (!first) return null;
  const text = [fieldName(root.value, first[0], names), first[1]].filter(Boolean).join(': ');
  return others.length > 0
    ? t('Not saved. {text} (and {count} more)', { text, count: others.length })
    : t('Not saved. {text}', { text });
}

function Fields({ form, names, children }: { form: FormState; names?: Names; children: ReactNode }) {
  const element = useRef<HTMLFormElement>(null);
  const { refusals } = form;
  useEffect(() => {
    if (refusals === 0) return undefined;
    // A frame later, by when a long list has scrolled to its first error.
    const request = requestAnimationFrame(() =>
      element.current?.querySelector<HTMLElement>('[data-conflict], [aria-invalid=true]')?.focus(),
    );
    return () => cancelAnimationFrame(request);
  }, [refusals]);
  return (
    <Form ref={element} className={styles.stack} onSubmit={form.submit} inert={form.isNew && form.isSaving}>
      <ConnectionBanner />
      <ConflictNotice form={form} names={names} />
      {/* Discarding also ends what the fields keep for themselves, such as uploads and the grid's search. */}
      <HoldContext key={form.discards} value={form.setHold}>
        {children}
      </HoldContext>
    </Form>
  );
}

interface RecordPageProps extends PageFrameProps {
  form: FormState;
  within?: string;
  /** Of the fields that go by an id, such as attributes. */
  names?: Names;
}

/** A record's own page: its cards, and a save bar once something has been changed. */
export function RecordPage({ form, within, names, children, ...frame }: RecordPageProps) {
  const [path] = useLocation();
  const isOpen = form.isDirty || form.isNew;
  const problem = problemOf(form, names);
  useLeaveGuard(form.isDirty, within ?? path);
  // The form itself hears the keys pressed within it.
  const saveFromOutside = useEffectEvent(({ key, ctrlKey, metaKey, target }: KeyboardEvent) => {
    const isElsewhere = target instanceof Element && !target.closest('form, [role=dialog]');
    if (key === 'Enter' && (ctrlKey || metaKey) && isElsewhere && isOpen) form.submit();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => saveFromOutside(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  return (
    <PageFrame {...frame}>
      <Fields form={form} names={names}>
        {children}
        {isOpen && (
          <section className={styles.saveBar} aria-label={t('Unsaved changes')}>
            <output data-tone={problem && 'negative'}>
              {problem ?? form.waitingFor ?? (form.isNew ? t('Not saved yet') : t('Unsaved changes'))}
            </output>
            {form.isDirty && <Button onClick={form.discard}>{t('Discard')}</Button>}
            <Button type="submit" look="primary" aria-disabled={form.isSaving}>
              {t('Save')}
            </Button>
          </section>
        )}
      </Fields>
    </PageFrame>
  );
}

interface RecordDialogProps {
  form: FormState;
  title: string;
  size?: 'wide' | 'huge';
  isReadOnly?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** For a record of a few fields, over its list. */
export function RecordDialog({
  form,
  title,
  size = 'wide',
  isReadOnly,
  onClose,
  children,
}: RecordDialogProps) {
  useLeaveGuard(form.isDirty, useLocation()[0]);
  const problem = problemOf(form);
  async function dismiss() {
    const question = {
      title: t('Close without saving?'),
      message: t('What you have changed here will be lost.'),
      okLabel: t('Close'),
    };
    if (!form.isDirty || (await askToConfirm(question))) onClose();
  }
  return (
    <Dialog title={title} size={size} onDismiss={() => void dismiss()}>
      <Fields form={form}>
        {children}
        {problem && <p className={styles.problem}>{problem}</p>}
        <DialogActions>
          <Button onClick={onClose}>{isReadOnly ? t('Close') : t('Cancel')}</Button>
          {!isReadOnly && (
            <Button type="submit" look="primary" aria-disabled={form.isSaving}>
              {t('Save')}
            </Button>
          )}
        </DialogActions>
      </Fields>
    </Dialog>
  );
}
