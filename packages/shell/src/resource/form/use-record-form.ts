import type { FieldErrors, Validation } from '@varia/core/validation/rules.ts';
import { showServerError } from '@varia/ui/dialogs/dialogs.ts';
import { dismissSaved, notifySaved } from '@varia/ui/notices/notices.ts';
import { useRef, useState } from 'react';
import { isRefusal, linesOf } from '../server-data.ts';
import type { Field } from './field.ts';
import { isSame, threeWay, valueAt } from './three-way.ts';

interface Options<Stored, Draft, Valid> {
  /** Null for a new one. A newer version is taken over as long as nothing has been typed. */
  record: Stored | null;
  draftOf: (record: Stored | null) => Draft;
  check: (draft: Draft) => Validation<Valid>;
  /** Null if the user has thought better of it. */
  save: (values: Valid, record: Stored | null) => Promise<Stored | null>;
  reload: (record: Stored) => Promise<Stored>;
  onSaved?: (saved: Stored, wasNew: boolean) => void;
}

/** What frames a form needs of it, whatever its fields. */
export interface FormState {
  isNew: boolean;
  isDirty: boolean;
  isSaving: boolean;
  /** How often saving has been refused. The focus goes to the first error each time. */
  refusals: number;
  /** One sentence on why it has not been saved. */
  problem: string | null;
  /** What somebody else changed while this was open. */
  theirChanges: string[] | null;
  submit: () => void;
  discard: () => void;
}

export interface RecordForm<Stored, Draft> extends FormState {
  record: Stored | null;
  root: Field<Draft>;
  /** Takes in a version that the user's own action has made, and keeps what has been typed. */
  adopt: (record: Stored) => void;
}

export function useRecordForm<Stored extends { version: number }, Draft, Valid>(
  options: Options<Stored, Draft, Valid>,
): RecordForm<Stored, Draft> {
  const { draftOf, check, save, reload, onSaved } = options;
  const fresh = (record: Stored | null) => {
    const base = draftOf(record);
    return { record, base, draft: base };
  };
  const [{ record, base, draft }, setState] = useState(() => fresh(options.record));
  const [refusals, setRefusals] = useState(0);
  const [refused, setRefused] = useState<{ draft: Draft; message: string; fields: FieldErrors } | null>(null);
  const [theirChanges, setTheirChanges] = useState<string[] | null>(null);
  const [isSaving, setSaving] = useState(false);
  const isUnderWay = useRef(false);

  const isDirty = !isSame(base, draft);
  if (!isDirty && options.record && record && options.record.version > record.version)
    setState(fresh(options.record));

  function rebase(next: Stored, from?: Draft) {
    const theirs = draftOf(next);
    setState((now) => ({ record: next, base: theirs, draft: threeWay(from ?? now.base, now.draft, theirs) }));
  }

  function forgetRefusals() {
    setRefusals(0);
    setRefused(null);
    setTheirChanges(null);
  }

  async function send(values: Valid) {
    try {
      const saved = await save(values, record);
      if (!saved) return;
      rebase(saved, draft);
      forgetRefusals();
      notifySaved();
      onSaved?.(saved, record === null);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const isStale = error.body.code === 'stale';
      if (isStale && record) rebase(await reload(record));
      setTheirChanges(isStale ? linesOf(error) : null);
      setRefused(isStale ? null : { draft, message: error.message, fields: error.body.fields ?? {} });
      setRefusals((count) => count + 1);
    }
  }

  function submit() {
    dismissSaved();
    const result = check(draft);
    if (!result.valid) setRefusals((count) => count + 1);
    if (!result.valid || isUnderWay.current) return;
    isUnderWay.current = true;
    setSaving(true);
    void send(result.value)
      .catch((error: unknown) => void showServerError(error))
      .finally(() => {
        isUnderWay.current = false;
        setSaving(false);
      });
  }

  // The server's word on a field holds until that field is changed.
  const standing = Object.entries(refused?.fields ?? {}).filter(([path]) =>
    isSame(valueAt(refused?.draft, path), valueAt(draft, path)),
  );
  const checked = refusals > 0 ? check(draft) : null;
  const errors = { ...Object.fromEntries(standing), ...(checked?.valid === false && checked.errors) };
  const [firstError, ...others] = Object.values(errors);

  return {
    record,
    root: {
      value: draft,
      update: (change) => setState((now) => ({ ...now, draft: change(now.draft) })),
      errors,
    },
    isNew: record === null,
    isDirty,
    isSaving,
    refusals,
    problem: firstError
      ? firstError + (others.length > 0 ? `, and ${others.length} more` : '')
      : refused?.draft === draft
        ? refused.message
        : null,
    theirChanges,
    submit,
    adopt: (next) => rebase(next),
    discard() {
      setState(fresh(record));
      forgetRefusals();
    },
  };
}
