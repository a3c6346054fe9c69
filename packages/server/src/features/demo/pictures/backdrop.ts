import sharp from 'sharp';
import { type Camera, pictureSize } from './camera.ts';
import type { Light } from './lights.ts';

const gridSize = 128;
const paper = [238, 235, 230];
const shadow = [84, 76, 68];

/** The seamless paper with the product's shadow on it, as raw RGB. Shadows are soft, so a coarse grid will do. */
export async function drawBackdrop(camera: Camera, lights: Light[]): Promise<Buffer> {
  const grid = new Uint8ClampedArray(gridSize * gridSize * 3);
  for (let row = 0; row < gridSize; row++) {
    for (let column = 0; column < gridSize; column++) {
      const across = (column + 0.5) / gridSize;
      const down = (row + 0.5) / gridSize;
      // Fading out before the border lets pictures sit side by side without a cut-off shadow.
      const margin = Math.min(
        1,
        Math.min(across, 1 - across, 1 - down) / 0.12,
        Math.max(0, down - 0.3) / 0.25,
      );
      const blocked = margin > 0 ? blockedShare(camera, lights, across, down) : 0;
      const darkness = (0.3 * blocked + 0.42 * blocked * blocked) * margin * (2 - margin);
      for (let channel = 0; channel < 3; channel++) {
        grid[(row * gridSize + column) * 3 + channel] =
          (paper[channel] ?? 0) * (1 - darkness) + (shadow[channel] ?? 0) * darkness;
      }
    }
  }
  const input = { raw: { width: gridSize, height: gridSize, channels: 3 } } as const;
  // Two pipelines, because within one sharp always blurs after enlarging, at many times the cost.
  const blurred = await sharp(grid, input).blur({ sigma: 1.7, precision: 'float' }).raw().toBuffer();
  return sharp(blurred, input).resize(pictureSize, pictureSize, { kernel: 'linear' }).raw().toBuffer();
}

function blockedShare(camera: Camera, lights: Light[], across: number, down: number): number {
  const floor = camera.floorAt(across, down);
  let all = 0;
  let blocked = 0;
  for (const light of lights) {
    // Favouring high lights keeps the shadow pooled under the product.
    const weight = light.towards[1] * light.towards[1];
    all += weight;
    if (!light.reaches(floor[0], 0, floor[2])) blocked += weight;
  }
  return blocked / all;
}
