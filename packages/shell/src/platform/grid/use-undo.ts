import { useState } from 'react';

const MOST_STEPS = 200;

/** Undo and redo for a value that others may change too, which ends what can be undone. */
export function useUndo<Value>(value: Value, onChange: (value: Value) => void) {
  const [history, setHistory] = useState({ past: [] as Value[], now: value, future: [] as Value[] });
  const { past, future } = history.now === value ? history : { past: [], future: [] };

  function go(next: typeof history) {
    setHistory(next);
    onChange(next.now);
  }
  const previous = past.at(-1);
  const following = future[0];
  return {
    /** `continues` joins it to the step before, as the keystrokes in one cell are. */
    change: (now: Value, continues = false) =>
      go({ past: continues ? past : [...past.slice(-MOST_STEPS), value], now, future: [] }),
    undo: previous && (() => go({ past: past.slice(0, -1), now: previous, future: [value, ...future] })),
    redo: following && (() => go({ past: [...past, value], now: following, future: future.slice(1) })),
  };
}
