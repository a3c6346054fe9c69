import { between, radians, type Vector } from './vector.ts';

/** Evenly spaced numbers, both ends included. */
export function spread(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, step) => from + ((to - from) * step) / Math.max(1, count - 1));
}

/** Rounds a path by cutting its corners (Chaikin's algorithm). A point given twice stays sharp. */
export function smooth(path: Vector[], passes = 3): Vector[] {
  if (passes === 0) return path;
  const cut = path.flatMap((point, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return before && after ? [between(point, before, 0.25), between(point, after, 0.25)] : [point];
  });
  return smooth(cut, passes - 1);
}

/** A level arc round the back of a seat, reaching `degrees` to either side. */
export function backArc(radiusX: number, radiusZ: number, degrees: number, y: number, count = 24): Vector[] {
  return spread(-radians(degrees), radians(degrees), count).map((angle) => [
    radiusX * Math.sin(angle),
    y,
    -radiusZ * Math.cos(angle),
  ]);
}
