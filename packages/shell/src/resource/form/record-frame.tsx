import { ConnectionBanner } from '@varia/ui/app/connection-banner.tsx';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Form } from '@varia/ui/controls/form.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { holdNavigation } from '../../app/location.ts';
import { PageFrame, type PageFrameProps } from './page-frame.tsx';
import styles from './record.module.css';
import type { FormState } from './use-record-form.ts';

/** `within` is the path under which the form stays open. If it has a query, that names the record and must stay too. */
function useLeaveGuard(isDirty: boolean, within: string) {
  useEffect(() => {
    if (!isDirty) return undefined;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    const [path, query] = within.split('?');
    const release = holdNavigation((address) => {
      const [to, itsQuery = ''] = address.split('?');
      return !`${to}/`.startsWith(`${path}/`) || itsQuery !== (query ?? itsQuery);
    });
    return () => {
      window.removeEventListener('beforeunload', warn);
      release();
    };
  }, [isDirty, within]);
}

function Fields({ form, children }: { form: FormState; children: ReactNode }) {
  const element = useRef<HTMLFormElement>(null);
  const { refusals, theirChanges } = form;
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
      {theirChanges && (
        <div className={styles.conflict} tabIndex={-1} data-conflict>
          <Banner tone="caution">
            Somebody else has changed this since you opened it, so nothing was saved. Their changes are now in
            the form, and all that you typed is kept. Check it, and save again.
          </Banner>
          <ul aria-label="Their changes">
            {theirChanges.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        </div>
      )}
      {children}
    </Form>
  );
}

interface RecordPageProps extends PageFrameProps {
  form: FormState;
  within?: string;
}

/** A record's own page: its cards, and a save bar once something has been changed. */
export function RecordPage({ form, within, children, ...frame }: RecordPageProps) {
  const [path] = useLocation();
  const isOpen = form.isDirty || form.isNew;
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
      <Fields form={form}>
        {children}
        {isOpen && (
          <section className={styles.saveBar} aria-label="Unsaved changes">
            <output data-tone={form.problem && 'negative'}>
              {form.problem ? `Not saved: ${form.problem}` : form.isNew ? 'Not saved yet' : 'Unsaved changes'}
            </output>
            {form.isDirty && <Button onClick={form.discard}>Discard</Button>}
            <Button type="submit" look="primary" aria-disabled={form.isSaving}>
              Save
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
  onClose: () => void;
  children: ReactNode;
}

/** For a record of a few fields, over its list. */
export function RecordDialog({ form, title, size = 'wide', onClose, children }: RecordDialogProps) {
  useLeaveGuard(form.isDirty, useLocation()[0]);
  async function dismiss() {
    const question = {
      title: 'Close without saving?',
      message: 'What you have changed here will be lost.',
      okLabel: 'Close',
    };
    if (!form.isDirty || (await askToConfirm(question))) onClose();
  }
  return (
    <Dialog title={title} size={size} onDismiss={() => void dismiss()}>
      <Fields form={form}>
        {children}
        {form.problem && <p className={styles.problem}>Not saved: {form.problem}</p>}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" aria-disabled={form.isSaving}>
            Save
          </Button>
        </DialogActions>
      </Fields>
    </Dialog>
  );
}
