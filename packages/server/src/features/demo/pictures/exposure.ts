import { pictureSize } from './camera.ts';
import type { Fragments } from './fragments.ts';
import type { Light } from './lights.ts';

/**
 * For each fragment, the share of its light that no other part blocks. Each pixel of a 3 × 3 tile tests a
 * different ninth of the lights, and a blur along the surface then pools their answers.
 */
export function measureExposure(fragments: Fragments, lights: Light[]): Float32Array {
  const { count, pixels, positions, normals } = fragments;
  const received = new Float32Array(count);
  const offered = new Float32Array(count);
  // Lifts the test off the surface, which would otherwise shadow itself.
  const lift = (lights[0]?.texelCm ?? 0) * 0.9;

  for (let fragment = 0; fragment < count; fragment++) {
    const pixel = pixels[fragment] ?? 0;
    const nx = normals[fragment * 3] ?? 0;
    const ny = normals[fragment * 3 + 1] ?? 0;
    const nz = normals[fragment * 3 + 2] ?? 0;
    const x = (positions[fragment * 3] ?? 0) + nx * lift;
    const y = (positions[fragment * 3 + 1] ?? 0) + ny * lift;
    const z = (positions[fragment * 3 + 2] ?? 0) + nz * lift;
    // Light bounced off the floor, which keeps undersides from dividing by zero.
    let all = 0.05;
    let unblocked = 0.035;
    const tile = (((pixel / pictureSize) | 0) % 3) * 3 + ((pixel % pictureSize) % 3);
    for (let index = tile; index < lights.length; index += 9) {
      const light = lights[index];
      if (!light) break;
      const facing = nx * light.towards[0] + ny * light.towards[1] + nz * light.towards[2];
      if (facing <= 0) continue;
      all += facing;
      if (light.reaches(x, y, z)) unblocked += facing;
    }
    received[fragment] = unblocked;
    offered[fragment] = all;
  }

  const across = findNeighbours(fragments, 1);
  const down = findNeighbours(fragments, pictureSize);
  const spare = new Float32Array(count);
  const blur = (values: Float32Array) => {
    pool(values, across, spare);
    pool(spare, down, values);
  };
  blur(received);
  blur(offered);
  for (let fragment = 0; fragment < count; fragment++) {
    received[fragment] = (received[fragment] ?? 0) / (offered[fragment] ?? 1);
  }
  for (let pass = 0; pass < 4; pass++) blur(received);
  return received;
}

/** For each fragment, the ones a `stride` before and after it on the same surface, or itself at an edge. */
function findNeighbours({ count, pixels, parts, normals }: Fragments, stride: number): Uint32Array {
  const neighbours = new Uint32Array(count * 2);
  for (let at = 0; at < neighbours.length; at++) neighbours[at] = at >> 1;
  for (let fragment = 0, cursor = 0; fragment < count; fragment++) {
    const wanted = (pixels[fragment] ?? 0) + stride;
    while (cursor < count && (pixels[cursor] ?? 0) < wanted) cursor++;
    for (let other = cursor; other < count && pixels[other] === wanted; other++) {
      if (parts[other] !== parts[fragment]) continue;
      let alignment = 0;
      for (let axis = 0; axis < 3; axis++) {
        alignment += (normals[fragment * 3 + axis] ?? 0) * (normals[other * 3 + axis] ?? 0);
      }
      if (alignment < 0.6) continue;
      neighbours[fragment * 2 + 1] = other;
      neighbours[other * 2] = fragment;
    }
  }
  return neighbours;
}

function pool(values: Float32Array, neighbours: Uint32Array, result: Float32Array): void {
  for (let at = 0; at < values.length; at++) {
    const before = values[neighbours[at * 2] ?? 0] ?? 0;
    const after = values[neighbours[at * 2 + 1] ?? 0] ?? 0;
    result[at] = (before + (values[at] ?? 0) + after) / 3;
  }
}
