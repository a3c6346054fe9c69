import type { Material, Part } from '../models/part.ts';
import type { Vector } from '../models/vector.ts';

/** Flat typed arrays, three numbers to a vertex or triangle, as the renderer walks them dozens of times. */
export interface Mesh {
  positions: Float32Array;
  normals: Float32Array;
  triangles: Uint32Array;
  partOfTriangle: Uint16Array;
  parts: { material: Material; grainAxis: number }[];
  low: Vector;
  high: Vector;
}

export function buildMesh(parts: Part[]): Mesh {
  const vertexCount = parts.reduce((sum, { rings }) => sum + rings.length * (rings[0]?.length ?? 0), 0);
  const positions = new Float32Array(vertexCount * 3);
  const normals = new Float32Array(vertexCount * 3);
  const triangles = new Uint32Array(vertexCount * 6);
  const partOfTriangle = new Uint16Array(vertexCount * 2);
  let [vertex, corner] = [0, 0];

  const described = parts.map(({ material, rings }, partIndex) => {
    const [firstVertex, firstCorner] = [vertex, corner];
    for (const [level, ring] of rings.entries()) {
      for (let step = 0; step < ring.length; step++, vertex++) {
        for (let axis = 0; axis < 3; axis++) positions[vertex * 3 + axis] = ring[step]?.[axis] ?? 0;
        if (level === 0) continue;
        const next = vertex - step + ((step + 1) % ring.length);
        triangles[corner++] = vertex;
        triangles[corner++] = next;
        triangles[corner++] = next - ring.length;
        triangles[corner++] = vertex;
        triangles[corner++] = next - ring.length;
        triangles[corner++] = vertex - ring.length;
      }
    }
    partOfTriangle.fill(partIndex, firstCorner / 3, corner / 3);

    const ownTriangles = triangles.subarray(firstCorner, corner);
    // Mirroring turns a part inside out, which shows as a negative volume.
    if (addNormals(positions, ownTriangles, normals) < 0) {
      ownTriangles.reverse();
      for (let at = firstVertex * 3; at < vertex * 3; at++) normals[at] = -(normals[at] ?? 0);
    }
    const { low, high } = bounds(positions.subarray(firstVertex * 3, vertex * 3));
    const extents = [high[0] - low[0], high[1] - low[1], high[2] - low[2]];
    return { material, grainAxis: extents.indexOf(Math.max(...extents)) };
  });

  normaliseAll(normals);
  const used = triangles.subarray(0, corner);
  return { positions, normals, triangles: used, partOfTriangle, parts: described, ...bounds(positions) };
}

/** Weights by area, so that a wide face stays flat up to its rounded edge. Returns the signed volume. */
function addNormals(positions: Float32Array, triangles: Uint32Array, normals: Float32Array): number {
  let volume = 0;
  for (let corner = 0; corner < triangles.length; corner += 3) {
    const a = (triangles[corner] ?? 0) * 3;
    const b = (triangles[corner + 1] ?? 0) * 3;
    const c = (triangles[corner + 2] ?? 0) * 3;
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      const originU = positions[a + u] ?? 0;
      const originV = positions[a + v] ?? 0;
      const area =
        ((positions[b + u] ?? 0) - originU) * ((positions[c + v] ?? 0) - originV) -
        ((positions[b + v] ?? 0) - originV) * ((positions[c + u] ?? 0) - originU);
      normals[a + axis] = (normals[a + axis] ?? 0) + area;
      normals[b + axis] = (normals[b + axis] ?? 0) + area;
      normals[c + axis] = (normals[c + axis] ?? 0) + area;
      volume += (area * (positions[a + axis] ?? 0)) / 6;
    }
  }
  return volume;
}

export function normaliseAll(vectors: Float32Array): void {
  for (let at = 0; at < vectors.length; at += 3) {
    const x = vectors[at] ?? 0;
    const y = vectors[at + 1] ?? 0;
    const z = vectors[at + 2] ?? 0;
    const factor = 1 / (Math.sqrt(x * x + y * y + z * z) || 1);
    vectors[at] = x * factor;
    vectors[at + 1] = y * factor;
    vectors[at + 2] = z * factor;
  }
}

export function bounds(points: Float32Array): { low: Vector; high: Vector } {
  const low: [number, number, number] = [Infinity, Infinity, Infinity];
  const high: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < points.length; at++) {
    const value = points[at] ?? 0;
    if (value < (low[at % 3] ?? 0)) low[at % 3] = value;
    if (value > (high[at % 3] ?? 0)) high[at % 3] = value;
  }
  return { low, high };
}
