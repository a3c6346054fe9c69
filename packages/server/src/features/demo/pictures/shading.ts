import type { Look } from '../products/design.ts';
import type { Camera } from './camera.ts';
import type { Fragments } from './fragments.ts';
import { keyDirection } from './lights.ts';
import type { Mesh } from './mesh.ts';
import { surfaces } from './surfaces.ts';

/** Linear light per fragment, apart from colour, so that one render serves every finish. */
interface Shading {
  diffuse: Float32Array;
  highlight: Float32Array;
}

export function shade(mesh: Mesh, camera: Camera, fragments: Fragments, exposure: Float32Array): Shading {
  const { count, parts, positions, normals } = fragments;
  const diffuse = new Float32Array(count);
  const highlight = new Float32Array(count);
  const [keyX, keyY, keyZ] = keyDirection;
  const [viewX, viewY, viewZ] = camera.back;
  const partSurfaces = mesh.parts.map(({ material }) => surfaces[material]);

  for (let fragment = 0; fragment < count; fragment++) {
    const part = parts[fragment] ?? 0;
    const surface = partSurfaces[part] ?? surfaces.recess;
    const at = fragment * 3;
    const nx = normals[at] ?? 0;
    const ny = normals[at + 1] ?? 0;
    const nz = normals[at + 2] ?? 0;
    const open = exposure[fragment] ?? 1;
    const toKey = nx * keyX + ny * keyY + nz * keyZ;
    const toView = Math.max(0, nx * viewX + ny * viewY + nz * viewZ);
    const wrappedKey = Math.max(0, toKey + 0.25) / 1.25;
    let light = (0.4 + 0.06 * ny + 0.14 * toView + 0.72 * wrappedKey) * (0.24 + 0.76 * open);

    const mirroredKey = Math.max(0, 2 * toView * toKey - (keyX * viewX + keyY * viewY + keyZ * viewZ));
    if (surface.metallic) {
      const studio =
        0.62 + 0.34 * Math.sin(7 * (nx * viewZ - nz * viewX) + ny + 4.6) + 0.7 * mirroredKey * mirroredKey;
      light += (studio * (0.4 + 0.6 * open) - light) * surface.metallic;
    }
    light += (1 - light) * surface.glow;

    const axis = mesh.parts[part]?.grainAxis ?? 0;
    // The shift cuts every part from a different place in the plank.
    const along = (positions[at + axis] ?? 0) + part * 37;
    const u = positions[at + ((axis + 1) % 3)] ?? 0;
    const v = positions[at + ((axis + 2) % 3)] ?? 0;
    diffuse[fragment] = light * surface.pattern(along, u, v, camera.pixelCm);

    // Schlick's stand-in for a power, which costs far less than the real one.
    const spot = mirroredKey / (surface.polish * (1 - mirroredKey) + mirroredKey);
    const grazing = (1 - toView) * (1 - toView) * (1 - toView);
    highlight[fragment] = open * (surface.gloss * spot + (0.03 + surface.gloss * 0.3) * grazing);
  }
  return { diffuse, highlight };
}

/** Lays the product, in the colours of one look, over a copy of the backdrop. */
export function colourIn(
  backdrop: Buffer,
  mesh: Mesh,
  fragments: Fragments,
  shading: Shading,
  look: Look,
): Uint8ClampedArray {
  const { count, pixels, parts, coverage } = fragments;
  const { diffuse, highlight } = shading;
  const albedo = Float32Array.from(
    mesh.parts.flatMap(({ material }) => toLinear(look[material] ?? surfaces[material].colour)),
  );
  const picture = new Uint8ClampedArray(backdrop.length);
  picture.set(backdrop);

  for (let channel = 0; channel < 3; channel++) {
    let change = 0;
    for (let fragment = 0; fragment < count; fragment++) {
      const pixel = pixels[fragment] ?? 0;
      const behind = backdrop[pixel * 3 + channel] ?? 0;
      const linear =
        (albedo[(parts[fragment] ?? 0) * 3 + channel] ?? 0) * (diffuse[fragment] ?? 0) +
        (highlight[fragment] ?? 0);
      change += (255 * Math.sqrt(linear) - behind) * (coverage[fragment] ?? 0);
      if (pixels[fragment + 1] === pixel) continue;
      picture[pixel * 3 + channel] = behind + change;
      change = 0;
    }
  }
  return picture;
}

/** A gamma of 2 is close enough to sRGB, and a square root undoes it. */
function toLinear(colour: string): number[] {
  return [...Buffer.from(colour.slice(1), 'hex')].map((channel) => (channel / 255) ** 2);
}
