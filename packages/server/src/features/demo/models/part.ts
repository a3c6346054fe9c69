import { add, radians, type Vector } from './vector.ts';

export type Material =
  | 'wood'
  | 'fabric'
  | 'paint'
  | 'glaze'
  | 'metal'
  | 'cane'
  | 'clay'
  | 'linen'
  | 'marble'
  | 'mirror'
  | 'opal'
  | 'leaf'
  | 'recess';

export type Dimensions = readonly [length: number, depth: number, height: number];

/** A closed surface, stretched over a stack of rings that all have the same number of points. */
export interface Part {
  material: Material;
  rings: Vector[][];
}

function transform(part: Part, change: (point: Vector) => Vector): Part {
  return { ...part, rings: part.rings.map((ring) => ring.map(change)) };
}

export function move(part: Part, offset: Vector): Part {
  return transform(part, (point) => add(point, offset));
}

/** Tips the top of the part towards the back. */
export function lean(part: Part, degrees: number): Part {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return transform(part, ([x, y, z]) => [x, y * cos + z * sin, z * cos - y * sin]);
}

/** Swings the front of the part towards the right. */
export function turn(part: Part, degrees: number): Part {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return transform(part, ([x, y, z]) => [x * cos + z * sin, y, z * cos - x * sin]);
}

export function bothSides(...parts: Part[]): Part[] {
  return parts.flatMap((part) => [part, transform(part, ([x, y, z]) => [-x, y, z])]);
}

export function fourCorners(part: Part): Part[] {
  return bothSides(
    part,
    transform(part, ([x, y, z]) => [x, y, -z]),
  );
}

export function around(count: number, ...parts: Part[]): Part[] {
  return parts.flatMap((part) =>
    Array.from({ length: count }, (_, step) => turn(part, (360 * step) / count)),
  );
}
