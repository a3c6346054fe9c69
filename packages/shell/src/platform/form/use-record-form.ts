import { isOutcomeUnknown } from '@varia/core/platform/api/repeats.ts';
import type { FieldErrors, Validation } from '@varia/core/platform/validation/rules.ts';
import { errorForTypist } from '@varia/core/platform/validation/typed-numbers.ts';
import { showServerError } from '@varia/ui/dialogs/dialogs.ts';
import { dismissSaved, notifySaved } from '@varia/ui/notices/notices.ts';
import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { isRefusal, changesNamedIn, refreshAll } from '../data/server-data.ts';
import type { Field } from './field.ts';
import type { MergeRules } from './merge-rules.ts';
import { useHolds, type SetHold } from './save-holds.ts';
import { threeWay, withTheirs, type Clash } from './three-way.ts';
import { isSame, valueAt } from './values.ts';

interface Options<Stored, Draft, Valid> {
  /** Null for a new one. A newer version is taken over as long as nothing has been typed. */
  record: Stored | null;
  draftOf: (record: Stored | null) => Draft;
  check: (draft: Draft) => Validation<Valid>;
  mergeRules?: MergeRules<Draft>;
  /** Brings the fields that follow from others in line, once two people's changes have been put together. */
  reconciled?: (draft: Draft) => Draft;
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
  /** How often the changes have been discarded. */
  discards: number;
  /** What a save is waiting for. */
  waitingFor: string | null;
  /** Why it has not been saved, by the path of each field at fault. What concerns no field is under ''. */
  problems: FieldErrors;
  /** What somebody else changed while this was open, and where that meets the user's own changes. */
  conflict: { changes: string[]; clashes: Clash[] } | null;
  root: { value: unknown };
  setHold: SetHold;
  submit: () => void;
  discard: () => void;
  settle: (clash: Clash, winner: 'mine' | 'theirs') => void;
}

/** One try at saving. */
interface Attempt<Stored, Draft, Valid> {
  values: Valid;
  draft: Draft;
  record: Stored | null;
}

/**
 * What follows once nothing is under way. `save` saves. `finish` saves what has been added since the last save, or
 * else reports that one. `report` only reports it.
 */
type Next = 'save' | 'finish' | 'report';

export interface RecordForm<Stored, Draft> extends FormState {
  record: Stored | null;
  root: Field<Draft>;
  /** Takes in a version that the user's own action has made, and keeps what has been typed. */
  adopt: (record: Stored) => void;
}

export function useRecordForm<Stored extends { version: number }, Draft, Valid>(
  options: Options<Stored, Draft, Valid>,
): RecordForm<Stored, Draft> {
  const { draftOf, check, save, reload, onSaved, mergeRules, reconciled = (draft) => draft } = options;
  const fresh = (record: Stored | null) => {
    const base = draftOf(record);
    return { record, base, draft: base };
  };
  const [{ record, base, draft, clashes = [] }, setState] = useState<
    ReturnType<typeof fresh> & { clashes?: Clash[] }
  >(() => fresh(options.record));
  const [refusals, setRefusals] = useState(0);
  const [discards, setDiscards] = useState(0);
  const [refused, setRefused] = useState<{ draft: Draft; message: string; fields: FieldErrors } | null>(null);
  const [theirChanges, setTheirChanges] = useState<string[] | null>(null);
  const [isSaving, setSaving] = useState(false);
  const [next, setNext] = useState<Next | null>(null);
  const [holds, setHold] = useHolds();
  const isUnderWay = useRef(false);
  /** A save whose answer never came. It may have been made, so it is repeated as it was before anything newer is sent. */
  const unanswered = useRef<Attempt<Stored, Draft, Valid> | null>(null);
  const awaited = holds.find((hold) => hold.isUnderWay);
  const blocker = holds.find((hold) => !hold.isUnderWay);
  const isDirty = !isSame(base, draft) || holds.length > 0;
  if (!isDirty && options.record && record && options.record.version > record.version)
    setState(fresh(options.record));

  /** `sent` is the draft whose saving has made this version. */
  function rebase(stored: Stored, sent?: Draft) {
    const theirs = draftOf(stored);
    setState((now) => {
      const { merged, clashes: found } = threeWay(
        { base: sent ?? now.base, mine: now.draft, theirs },
        mergeRules,
        {
          isOwnSave: sent !== undefined,
        },
      );
      return {
        record: stored,
        base: theirs,
        draft: isSame(merged, theirs) ? merged : reconciled(merged),
        clashes: sent ? [] : found,
      };
    });
  }

  function forgetRefusals() {
    setRefusals(0);
    setRefused(null);
    setTheirChanges(null);
  }

  async function send(attempt: Attempt<Stored, Draft, Valid>) {
    const isRepeat = attempt === unanswered.current;
    unanswered.current = null;
    try {
      const saved = await save(attempt.values, attempt.record);
      if (!saved) return;
      rebase(saved, attempt.draft);
      forgetRefusals();
      // A new record's screen gives way to the saved one's, so nothing unsaved may be left on it.
      setNext(isRepeat || options.record === null ? 'finish' : 'report');
    } catch (error) {
      if (isOutcomeUnknown(error)) unanswered.current = attempt;
      if (!isRefusal(error)) throw error;
      if (isRepeat) return setNext('save');
      const isStale = error.body.code === 'stale';
      if (isStale && record) rebase(await reload(record));
      // The cause may be a change to something that the form shows, such as its template.
      else refreshAll();
      setTheirChanges(isStale ? changesNamedIn(error) : null);
      setRefused(isStale ? null : { draft, message: error.message, fields: error.body.fields ?? {} });
      setRefusals((count) => count + 1);
    }
  }

  function submit() {
    dismissSaved();
    const result = check(draft);
    if (!result.valid || blocker) return setRefusals((count) => count + 1);
    if (isUnderWay.current) return undefined;
    if (awaited) return setNext('save');
    isUnderWay.current = true;
    setSaving(true);
    void send(
      unanswered.current?.record === record ? unanswered.current : { values: result.value, draft, record },
    )
      .catch((error: unknown) => void showServerError(error))
      .finally(() => {
        isUnderWay.current = false;
        setSaving(false);
      });
    return undefined;
  }

  const goOn = useEffectEvent(() => {
    setNext(null);
    if (next === 'save' || (next === 'finish' && isDirty)) return submit();
    notifySaved();
    // A dialog stays open if more has been typed into it meanwhile.
    return record && !isDirty ? onSaved?.(record, options.record === null) : undefined;
  });
  const isDue = next !== null && !isSaving && (next === 'report' || !awaited);
  // Before the page is painted, so that a new record never looks saved while it is still at the address of a new one.
  useLayoutEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- the step has waited for the server or an upload
    if (isDue) goOn();
  }, [isDue]);

  // The server's word on a field holds until that field is changed.
  const standing = Object.entries(refused?.fields ?? {}).filter(([path]) =>
    isSame(valueAt(refused?.draft, path), valueAt(draft, path)),
  );
  const checked = refusals > 0 ? check(draft) : null;
  const found = Object.entries(checked?.valid === false ? checked.errors : {}).map(
    ([path, error]) => [path, errorForTypist(valueAt(draft, path), error)] as const,
  );
  const errors = Object.fromEntries([...standing, ...found]);
  const general =
    (refusals > 0 ? blocker?.message : undefined) ?? (refused?.draft === draft ? refused.message : undefined);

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
    discards,
    waitingFor: next !== null && awaited ? awaited.message : null,
    problems: Object.keys(errors).length === 0 && general ? { '': general } : errors,
    conflict: theirChanges && { changes: theirChanges, clashes },
    setHold,
    submit,
    adopt: (stored) => rebase(stored),
    discard() {
      setState(fresh(record));
      setNext(null);
      setDiscards((count) => count + 1);
      // A save whose answer never came may have been made, and then the form should show it.
      if (unanswered.current) refreshAll();
      unanswered.current = null;
      forgetRefusals();
    },
    settle: (clash, winner) =>
      setState((now) => ({
        ...now,
        draft: winner === 'theirs' ? reconciled(withTheirs(now.draft, clash)) : now.draft,
        clashes: now.clashes?.filter((other) => other !== clash),
      })),
  };
}
