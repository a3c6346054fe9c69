/** From this many lines on, storing and summing a list take long enough to hold up the tick that changed it. */
export const LONG_LIST = 100;

const UNPAINTED_MS = 200;

/** A frame that is out of sight is never painted, so there it runs after a moment. Returns what calls it off. */
export function afterPaint(work: () => void): () => void {
  let timer = setTimeout(work, UNPAINTED_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(work, 20);
  });
  return () => (cancelAnimationFrame(frame), clearTimeout(timer));
}
