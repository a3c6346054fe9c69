import type { Failure } from '@varia/core/picking/embed/messages.ts';
import type { PickerEvents, Selection } from '@varia/core/picking/embed/public-types.ts';
import type { Edit } from '@varia/core/picking/selection/edits.ts';

/*
 * The frame greets its parent with `pickerReady` and a boot id. The loader answers with `connect` and two
 * ports: one for its calls to the frame, one for the frame's to it. Nothing else of theirs touches a window.
 */

/** What the loader holds on to for a frame that reloads. A loader of an older release keeps all of it too. */
export interface Kept {
  /** As for `setOrder`. */
  lines?: unknown;
  /** What Cancel goes back to, once the user has edited the selection. */
  opening?: unknown[];
  /** The reason of a message that the host has not had yet. */
  owed?: 'user' | 'host' | null;
  unsent?: Edit[];
  /** The options that the frame last had. They hold even if the call that set them timed out. */
  options?: object;
}

/** A thrown error would lose its code on the way, so failures travel as values. */
export type Answer<Value> = { value: Value } | { failure: Failure };

interface FrameCalls {
  start: (options: unknown, kept: Kept) => void;
  ping: () => void;
  getSelection: () => Selection;
  /** `seen` is how many changes the host had heard of since it connected. */
  setSelection: (lines: unknown, seen?: number) => Selection;
  setOptions: (changes: unknown) => void;
  confirm: (deadline: number) => Selection;
  cancel: () => void;
  /** Cancels, after asking the user if that would undo anything. It answers at once. */
  askToCancel: () => void;
  markSaved: () => void;
  scan: (code: unknown) => void;
  logOut: () => void;
}

export type FrameMethods = {
  [Name in keyof FrameCalls]: (
    ...parameters: Parameters<FrameCalls[Name]>
  ) => Promise<Answer<ReturnType<FrameCalls[Name]>>>;
};

type PlainEvent = 'change' | 'confirm' | 'cancel' | 'unfinished';

type FrameEvent =
  | { [Name in PlainEvent]: { name: Name; detail: PickerEvents[Name] } }[PlainEvent]
  | { name: 'error'; detail: Failure };

export interface HostMethods {
  getToken: (customer: string | null) => Promise<Answer<string>>;
  emit: (event: FrameEvent) => void;
  keep: (kept: Kept) => void;
  /** Why a call may be left waiting, to be given as the reason if it times out. */
  explain: (obstacle: Failure | null) => void;
}
