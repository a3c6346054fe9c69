import {
  add,
  between,
  cross,
  dot,
  normalise,
  radians,
  scale,
  subtract,
  type Vector,
} from '../models/vector.ts';
import { bounds, type Mesh } from './mesh.ts';

export const pictureSize = 640;
/** Two by two samples to a pixel smooth the edges. */
export const sampleSize = pictureSize * 2;

interface Axes {
  right: Vector;
  up: Vector;
  /** Points from the product to the viewer. */
  back: Vector;
}

export interface Camera extends Axes {
  /** For each vertex, its x and y in samples and its nearness. */
  points: Float32Array;
  pixelCm: number;
  /** The point of the floor seen at a place in the picture, each coordinate from 0 to 1. */
  floorAt: (across: number, down: number) => Vector;
}

/** Azimuth 0 is straight in front of the product, and 90 to its right. */
export function direction(azimuth: number, elevation: number): Vector {
  const level = Math.cos(radians(elevation));
  return [
    level * Math.sin(radians(azimuth)),
    Math.sin(radians(elevation)),
    level * Math.cos(radians(azimuth)),
  ];
}

export function axesFrom(back: Vector): Axes {
  const right = normalise(cross([0, 1, 0], back));
  return { right, up: cross(back, right), back };
}

/** Writes each position's distance along the three rows, plus `offset`, into `result`. */
export function project(positions: Float32Array, rows: Vector[], offset: Vector, result: Float32Array): void {
  for (const [axis, [x, y, z]] of rows.entries()) {
    const shift = offset[axis] ?? 0;
    for (let at = 0; at < positions.length; at += 3) {
      result[at + axis] =
        (positions[at] ?? 0) * x + (positions[at + 1] ?? 0) * y + (positions[at + 2] ?? 0) * z + shift;
    }
  }
}

/** A three-quarter view through a long lens, with the product centred. */
export function frame(mesh: Mesh): Camera {
  const extent = subtract(mesh.high, mesh.low);
  const distance = Math.hypot(...extent) * 3.4;
  const isTall = extent[1] > 1.3 * extent[0];
  const axes = axesFrom(direction(30, isTall ? 14 : 18));
  const eye = add(between(mesh.low, mesh.high, 0.5), scale(axes.back, distance));

  const points = new Float32Array(mesh.positions.length);
  const [right, down, ahead] = [axes.right, scale(axes.up, -1), scale(axes.back, -1)];
  project(
    mesh.positions,
    [right, down, ahead],
    [-dot(eye, right), -dot(eye, down), -dot(eye, ahead)],
    points,
  );
  for (let at = 0; at < points.length; at += 3) {
    const nearness = 1 / (points[at + 2] ?? 1);
    points[at] = (points[at] ?? 0) * nearness;
    points[at + 1] = (points[at + 1] ?? 0) * nearness;
    points[at + 2] = nearness;
  }

  const { low, high } = bounds(points);
  const [width, height] = subtract(high, low);
  // The last term draws squarish products a little smaller, so that all carry the same visual weight.
  const field = Math.max(width / 0.84, height / 0.78, Math.sqrt(width * height) / 0.66);
  const left = (low[0] + high[0] - field) / 2;
  const top = (low[1] + high[1] - field) / 2;
  for (let at = 0; at < points.length; at += 3) {
    points[at] = (((points[at] ?? 0) - left) / field) * sampleSize;
    points[at + 1] = (((points[at + 1] ?? 0) - top) / field) * sampleSize;
  }

  return {
    ...axes,
    points,
    pixelCm: (field * distance) / pictureSize,
    floorAt(across, below) {
      const ray = add(ahead, add(scale(right, left + across * field), scale(down, top + below * field)));
      return add(eye, scale(ray, -eye[1] / ray[1]));
    },
  };
}
