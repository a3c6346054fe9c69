import { useLayoutEffect, useState, type RefObject } from 'react';

/** An element's width or height, known before the first paint. */
export function useSize(
  ref: RefObject<HTMLElement | null>,
  dimension: 'offsetWidth' | 'offsetHeight',
): number {
  const [size, setSize] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => setSize(element[dimension]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [ref, dimension]);
  return size;
}
