import {
  looksLikeBarcode,
  SCANNER_PAUSE_MS,
  scanIn,
  type Keystroke,
  type KeyTarget,
} from '@varia/core/picking/selection/scan-keys.ts';

/*
 * A scanner does not know where the focus is, and its keys are only known to be a scan when its Enter comes.
 * So they go where a person's would, and are then taken back.
 */

type Field = HTMLInputElement | HTMLSelectElement;

interface TypedKey extends Keystroke {
  /** What the focused field held before this key. */
  value: string;
  selection: [number | null, number | null];
}

export interface HeardScan {
  code: string;
  isCertain: boolean;
  /** Takes a code that was not certain out of the field that it was typed into, once it has been found. */
  takeBack?: () => void;
}

/** After this long, what was typed has nothing to do with the next key. */
const FORGET_MS = 2000;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'CapsLock', 'NumLock'];

let keys: TypedKey[] = [];
let waiting: { act: () => void; timer: number } | null = null;

function dropWaiting(): (() => void) | undefined {
  const dropped = waiting;
  waiting = null;
  clearTimeout(dropped?.timer);
  return dropped?.act;
}

/** The keys so far were a person's. */
export function endTyping(): void {
  keys = [];
  dropWaiting()?.();
}

/** Acts on what a key has typed once the keys pause, so that the digits of a scan never count as a quantity. */
export function unlessScanned(act: () => void): void {
  dropWaiting();
  if (keys.length === 0) return act();
  waiting = { act, timer: window.setTimeout(() => dropWaiting()?.(), SCANNER_PAUSE_MS) };
}

export const isTakenBack = (event: Event) => event instanceof CustomEvent;

const isField = (target: unknown): target is Field =>
  target instanceof HTMLSelectElement ||
  (target instanceof HTMLInputElement && !['radio', 'checkbox', 'file'].includes(target.type));

/** Null where a scan is simply typing: in a text area, a password, or a dialog's own form. */
function kindOf(target: Element): KeyTarget | null {
  if (target.matches('[data-quantity]')) return 'quantity';
  if (target.matches('textarea, [type=password], :is([role=dialog], dialog) input:not([type=radio])'))
    return null;
  return isField(target) ? 'text' : 'control';
}

function restore(field: Field, { value, selection }: Pick<TypedKey, 'value' | 'selection'>): void {
  // React notices a new value only if it was not set through the element's own property.
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  field.dispatchEvent(
    new CustomEvent(field instanceof HTMLSelectElement ? 'change' : 'input', { bubbles: true }),
  );
  if (field instanceof HTMLInputElement && selection[0] !== null) field.setSelectionRange(...selection);
}

/** Tells `onScan` of each scan on the page, until the returned function is called. */
export function listenForScans(picker: HTMLElement, onScan: (scan: HeardScan) => void): () => void {
  function record(event: KeyboardEvent, target: Element, kind: KeyTarget) {
    const pause = event.timeStamp - (keys.at(-1)?.at ?? -Infinity);
    if (pause > FORGET_MS) endTyping();
    const isInBurst = pause <= SCANNER_PAUSE_MS && keys.length > 0;
    // By itself a space presses a button, and a slash goes to the search. Inside a code they are only characters.
    const isInCode = isInBurst && (kind === 'control' || keys.some(({ key }) => /[\p{L}\]]/u.test(key)));
    if (isInCode && [' ', '/'].includes(event.key)) {
      event.stopPropagation();
      if (kind === 'control') event.preventDefault();
    } else if (kind === 'control' && event.key === ' ') return endTyping();
    const input = target instanceof HTMLInputElement ? target : null;
    keys.push({
      key: event.key,
      at: event.timeStamp,
      value: isField(target) ? target.value : '',
      selection: [input?.selectionStart ?? null, input?.selectionEnd ?? null],
    });
  }

  /** A code that was typed slowly or pasted. The search keeps it, and a quantity field goes back to its quantity. */
  function concludeEntered(event: KeyboardEvent, target: Element, kind: KeyTarget): void {
    const code = isField(target) ? target.value.trim() : '';
    const isCertain = looksLikeBarcode(code);
    if (kind === 'quantity' && isCertain) {
      event.stopPropagation();
      dropWaiting();
      target.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true }));
    } else if (!target.matches('[type=search]') || !picker.contains(target) || !/^\S+$/.test(code)) return;
    onScan({ code, isCertain });
  }

  function conclude(event: KeyboardEvent, target: Element, kind: KeyTarget) {
    const scan = scanIn(keys, event.timeStamp, kind);
    const before = scan && keys[scan.start];
    if (!scan || !before) return event.key === 'Enter' ? concludeEntered(event, target, kind) : undefined;
    // A Tab, or a field of the screen around the picker, more likely goes with a code that is meant to be typed.
    const needsBarcode = event.key === 'Tab' || (kind === 'text' && !picker.contains(target));
    const isCertain = scan.isCertain && (!needsBarcode || looksLikeBarcode(scan.code));
    if (!isCertain && event.key === 'Tab') return;
    const scanned = isField(target) && target.value;
    const takeBack = () => {
      if (isField(target) && target.value === scanned) restore(target, before);
    };
    if (isCertain) {
      event.preventDefault();
      event.stopPropagation();
      keys = [];
      dropWaiting();
      takeBack();
    }
    onScan({ code: scan.code, isCertain, takeBack: isCertain ? undefined : takeBack });
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, target, ctrlKey, metaKey, altKey, repeat, isComposing } = event;
    // A GS1 label separates its fields with a control character, which arrives as Ctrl+].
    if (!(target instanceof Element) || MODIFIERS.includes(key) || (ctrlKey && !altKey && key === ']'))
      return;
    const kind = kindOf(target);
    // Windows reports AltGr as Ctrl and Alt.
    const isPlain = kind !== null && !metaKey && (!ctrlKey || altKey) && !repeat && !isComposing;
    if (isPlain && key.length === 1) return record(event, target, kind);
    if (isPlain && (key === 'Enter' || key === 'Tab')) conclude(event, target, kind);
    endTyping();
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('keydown', onKeyDown, options);
  for (const type of ['pointerdown', 'focusout', 'pagehide'])
    window.addEventListener(type, endTyping, options);
  return () => (endTyping(), listening.abort());
}
