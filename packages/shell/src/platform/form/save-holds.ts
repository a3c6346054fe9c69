import { createContext, useCallback, useContext, useEffect, useId, useState } from 'react';

/** Work that belongs to a form and is not in its fields yet, such as an upload. */
export interface Hold {
  /** Whether it will end by itself. A save waits for it if so, and is refused if not. */
  isUnderWay: boolean;
  message: string;
}

export type SetHold = (id: string, hold: Hold | null) => void;

export const HoldContext = createContext<SetHold | null>(null);

/** For the form. */
export function useHolds(): [holds: Hold[], setHold: SetHold] {
  const [holds, setHolds] = useState<Record<string, Hold>>({});
  const setHold = useCallback<SetHold>(
    (id, hold) => setHolds(({ [id]: _earlier, ...others }) => (hold ? { ...others, [id]: hold } : others)),
    [],
  );
  return [Object.values(holds), setHold];
}

/** For a part of a form. One that stands outside the form's element gives the form's `setHold`. */
export function useHoldSave(hold: Hold | null, ofForm?: SetHold): void {
  const id = useId();
  const around = useContext(HoldContext);
  const setHold = ofForm ?? around;
  const { isUnderWay = false, message } = hold ?? {};
  useEffect(() => {
    if (message === undefined) return undefined;
    setHold?.(id, { isUnderWay, message });
    return () => setHold?.(id, null);
  }, [id, setHold, isUnderWay, message]);
}
