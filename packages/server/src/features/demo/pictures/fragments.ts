import { type Camera, pictureSize, sampleSize } from './camera.ts';
import { type Mesh, normaliseAll } from './mesh.ts';
import { rasterise } from './rasterise.ts';

/** A fragment is the share of one pixel that one part covers. They are listed in pixel order. */
export interface Fragments {
  count: number;
  pixels: Uint32Array;
  parts: Uint16Array;
  coverage: Float32Array;
  positions: Float32Array;
  normals: Float32Array;
}

/** Merges a pixel's samples by part, so that edges get four samples while shading runs about once a pixel. */
export function findFragments(mesh: Mesh, camera: Camera): Fragments {
  const owners = new Uint32Array(sampleSize ** 2);
  rasterise(camera.points, mesh.triangles, sampleSize, owners);

  // A product covers well under half of the picture, and few pixels are shared by several parts.
  const capacity = pictureSize ** 2;
  const fragments: Fragments = {
    count: 0,
    pixels: new Uint32Array(capacity),
    parts: new Uint16Array(capacity),
    coverage: new Float32Array(capacity),
    positions: new Float32Array(capacity * 3),
    normals: new Float32Array(capacity * 3),
  };
  const { pixels, parts, coverage } = fragments;

  for (let row = 0; row < pictureSize; row++) {
    for (let column = 0; column < pictureSize; column++) {
      const first = fragments.count;
      for (let sample = 0; sample < 4; sample++) {
        const x = column * 2 + (sample & 1);
        const y = row * 2 + (sample >> 1);
        const triangle = (owners[y * sampleSize + x] ?? 0) - 1;
        if (triangle < 0) continue;
        const part = mesh.partOfTriangle[triangle] ?? 0;
        let fragment = first;
        while (fragment < fragments.count && parts[fragment] !== part) fragment++;
        coverage[fragment] = (coverage[fragment] ?? 0) + 0.25;
        if (fragment < fragments.count) continue;
        pixels[fragment] = row * pictureSize + column;
        parts[fragment] = part;
        interpolate(mesh, camera.points, triangle, x, y, fragments);
        fragments.count++;
      }
    }
  }
  normaliseAll(fragments.normals.subarray(0, fragments.count * 3));
  return fragments;
}

function interpolate(
  mesh: Mesh,
  points: Float32Array,
  triangle: number,
  x: number,
  y: number,
  into: Fragments,
): void {
  const { triangles, positions, normals } = mesh;
  const a = (triangles[triangle * 3] ?? 0) * 3;
  const b = (triangles[triangle * 3 + 1] ?? 0) * 3;
  const c = (triangles[triangle * 3 + 2] ?? 0) * 3;
  const weightA = signedArea(points, b, c, x, y) * (points[a + 2] ?? 0);
  const weightB = signedArea(points, c, a, x, y) * (points[b + 2] ?? 0);
  const weightC = signedArea(points, a, b, x, y) * (points[c + 2] ?? 0);
  const share = 1 / (weightA + weightB + weightC);
  for (let axis = 0; axis < 3; axis++) {
    into.positions[into.count * 3 + axis] =
      share *
      (weightA * (positions[a + axis] ?? 0) +
        weightB * (positions[b + axis] ?? 0) +
        weightC * (positions[c + axis] ?? 0));
    into.normals[into.count * 3 + axis] =
      share *
      (weightA * (normals[a + axis] ?? 0) +
        weightB * (normals[b + axis] ?? 0) +
        weightC * (normals[c + axis] ?? 0));
  }
}

function signedArea(points: Float32Array, from: number, to: number, x: number, y: number): number {
  return (
    ((points[from] ?? 0) - x) * ((points[to + 1] ?? 0) - y) -
    ((points[to] ?? 0) - x) * ((points[from + 1] ?? 0) - y)
  );
}
