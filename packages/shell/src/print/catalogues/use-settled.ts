import { useEffect, useState } from 'react';

const PAUSE_MS = 200;

/** A value that follows the one given once that has stood still for a moment, and only while `mayFollow`. */
export function useSettled<Value>(value: Value, mayFollow: boolean): Value {
  const text = JSON.stringify(value);
  const [settled, setSettled] = useState({ text, value });
  useEffect(() => {
    if (!mayFollow || text === settled.text) return undefined;
    const timer = setTimeout(() => setSettled({ text, value }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, value, mayFollow, settled.text]);
  return settled.value;
}
