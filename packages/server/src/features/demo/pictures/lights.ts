import { between, dot, scale, subtract, type Vector } from '../models/vector.ts';
import { axesFrom, direction, project } from './camera.ts';
import type { Mesh } from './mesh.ts';
import { rasterise } from './rasterise.ts';

const mapSize = 176;
const goldenAngle = 137.508;
const [keyAzimuth, keyElevation] = [-18, 50];

export const keyDirection = direction(keyAzimuth, keyElevation);

// Many hard lights add up to soft ones: a softbox at the front left, and an even sky.
const softbox = Array.from({ length: 13 }, (_, index) => {
  const reach = 20 * Math.sqrt((index + 0.5) / 13);
  const angle = (index * goldenAngle * Math.PI) / 180;
  return direction(keyAzimuth + 1.5 * reach * Math.cos(angle), keyElevation + reach * Math.sin(angle));
});
const sky = Array.from({ length: 23 }, (_, index) =>
  direction(30 + index * goldenAngle, (Math.asin(0.12 + (0.88 * (index + 0.5)) / 23) * 180) / Math.PI),
);

/** One distant light, with the shadow map that tells what it reaches. */
export class Light {
  readonly towards: Vector;
  readonly texelCm: number;
  private readonly matrix: Float64Array;
  private readonly nearness: Float32Array;

  constructor(mesh: Mesh, towards: Vector, scratch: Float32Array) {
    const centre = between(mesh.low, mesh.high, 0.5);
    this.towards = towards;
    this.texelCm = Math.hypot(...subtract(mesh.high, mesh.low)) / mapSize;
    const { right, up } = axesFrom(towards);
    const across = scale(right, 1 / this.texelCm);
    const down = scale(up, -1 / this.texelCm);
    const near = scale(towards, 1 / this.texelCm);
    const offset: Vector = [
      mapSize / 2 - dot(centre, across),
      mapSize / 2 - dot(centre, down),
      mapSize - dot(centre, near),
    ];
    this.matrix = Float64Array.of(...across, offset[0], ...down, offset[1], ...near, offset[2]);
    project(mesh.positions, [across, down, near], offset, scratch);
    this.nearness = rasterise(scratch, mesh.triangles, mapSize);
  }

  reaches(x: number, y: number, z: number): boolean {
    const column = (this.along(0, x, y, z) + 0.5) | 0;
    const row = (this.along(4, x, y, z) + 0.5) | 0;
    if (column < 0 || row < 0 || column >= mapSize || row >= mapSize) return true;
    const blocker = this.nearness[row * mapSize + column] ?? 0;
    return blocker === 0 || blocker < this.along(8, x, y, z) + 0.4;
  }

  private along(row: number, x: number, y: number, z: number): number {
    const { matrix } = this;
    return (
      (matrix[row] ?? 0) * x +
      (matrix[row + 1] ?? 0) * y +
      (matrix[row + 2] ?? 0) * z +
      (matrix[row + 3] ?? 0)
    );
  }
}

export function setUpLights(mesh: Mesh): Light[] {
  const scratch = new Float32Array(mesh.positions.length);
  return [...softbox, ...sky].map((towards) => new Light(mesh, towards, scratch));
}
