/** In centimetres: x to the right, y up from the floor, z towards the front. */
export type Vector = readonly [x: number, y: number, z: number];

export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const normalise = (a: Vector): Vector => scale(a, 1 / (Math.sqrt(dot(a, a)) || 1));
export const between = (a: Vector, b: Vector, share: number): Vector => add(a, scale(subtract(b, a), share));
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}
