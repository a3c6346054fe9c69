import type { Material } from '../models/part.ts';

/** A brightness near 1 for a point in centimetres, `along` being the direction of the part's grain. */
type Pattern = (along: number, u: number, v: number, pixelCm: number) => number;

interface Surface {
  colour: string;
  pattern: Pattern;
  /** Strength of the softbox's reflection, and how tight it is. */
  gloss: number;
  polish: number;
  /** The share of the brightness that mirrors the studio, and the share that glows whatever the light. */
  metallic: number;
  glow: number;
}

const lattice = Float32Array.from(
  { length: 4096 },
  (_, index) => Math.abs((Math.sin(index * 12.9898) * 43758.5453) % 1) - 0.5,
);

function alongLattice(cell: number, share: number): number {
  return (lattice[cell & 4095] ?? 0) * (1 - share) + (lattice[(cell + 1) & 4095] ?? 0) * share;
}

/** Value noise from -0.5 to 0.5. */
function noise(x: number, y: number, z: number): number {
  const cellX = Math.floor(x);
  const cellY = Math.floor(y);
  const cellZ = Math.floor(z);
  const cell = (cellX + cellY * 57 + cellZ * 761) | 0;
  const shareX = x - cellX;
  const shareY = y - cellY;
  const near = alongLattice(cell, shareX) * (1 - shareY) + alongLattice(cell + 57, shareX) * shareY;
  const far = alongLattice(cell + 761, shareX) * (1 - shareY) + alongLattice(cell + 818, shareX) * shareY;
  return near + (far - near) * (z - cellZ);
}

const triangleWave = (phase: number) => Math.abs(phase - Math.floor(phase) - 0.5) * 4 - 1;

const plain: Pattern = () => 1;

// Fine detail is sized in pixels: at its true size it would alias on a sofa and look coarse on a bowl.
const grain: Pattern = (along, u, v, pixelCm) => {
  const figure = noise(along / 45, u / 6, v / 6);
  const fine = 0.6 / pixelCm;
  const growthRings = triangleWave(figure * 3 + (u + v) / (24 * pixelCm));
  return (
    1 +
    0.2 * figure +
    0.035 * growthRings +
    0.24 * noise(along * fine * 0.03, u * fine + figure * 5, v * fine + figure * 5)
  );
};

const weave: Pattern = (along, u, v, pixelCm) => {
  const fine = 0.7 / pixelCm;
  return 1 + 0.19 * noise(along * fine, u * fine, v * fine);
};

const speckle: Pattern = (along, u, v, pixelCm) => {
  const fine = 0.45 / pixelCm;
  const fleck = Math.max(0, noise(along * fine, u * fine, v * fine) - 0.33);
  return 1 + 0.1 * noise(along / 5, u / 5, v / 5) - 2.2 * fleck;
};

const webbing: Pattern = (along, u, v, pixelCm) => {
  const period = 7 * pixelCm;
  return 0.88 + 0.42 * triangleWave(along / period) * triangleWave((u + v) / period);
};

const veins: Pattern = (along, u, v) => {
  const drift = noise(along / 22, u / 22, v / 22) + 0.3 * noise(along / 6, u / 6, v / 6);
  return 1 - 0.3 * Math.abs(triangleWave((along + u + v) / 70 + drift)) ** 8 + 0.1 * drift;
};

const reflection: Pattern = (along, u, v) => 0.9 + 0.13 * Math.sin((along + u + v) / 17);

const matte = { pattern: plain, gloss: 0, polish: 1, metallic: 0, glow: 0 };

export const surfaces: Record<Material, Surface> = {
  wood: { ...matte, colour: '#c6a277', pattern: grain, gloss: 0.05, polish: 8 },
  fabric: { ...matte, colour: '#c8b9a0', pattern: weave },
  paint: { ...matte, colour: '#404245', gloss: 0.09, polish: 12 },
  glaze: { ...matte, colour: '#ebe5d8', pattern: speckle, gloss: 0.3, polish: 45 },
  metal: { ...matte, colour: '#cfa85c', gloss: 0.28, polish: 20, metallic: 0.75 },
  cane: { ...matte, colour: '#d9bb8a', pattern: webbing },
  clay: { ...matte, colour: '#cdb69b', pattern: speckle },
  linen: { ...matte, colour: '#e0d8ca', pattern: weave, glow: 0.1 },
  marble: { ...matte, colour: '#d9d5ce', pattern: veins, gloss: 0.08, polish: 30 },
  mirror: { ...matte, colour: '#d9e0e2', pattern: reflection, glow: 0.85 },
  opal: { ...matte, colour: '#f8eedb', gloss: 0.1, polish: 45, glow: 0.4 },
  leaf: { ...matte, colour: '#567a4b', gloss: 0.05, polish: 10, glow: 0.15 },
  recess: { ...matte, colour: '#33291f' },
};
