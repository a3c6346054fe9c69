import sharp from 'sharp';
import type { DemoProduct } from '../demo-catalogue.ts';
import { drawBackdrop } from './backdrop.ts';
import { frame, pictureSize } from './camera.ts';
import { measureExposure } from './exposure.ts';
import { findFragments } from './fragments.ts';
import { setUpLights } from './lights.ts';
import { buildMesh } from './mesh.ts';
import { colourIn, shade } from './shading.ts';

/** A square JPEG for each picture key. The product is lit once, and only recoloured for each look. */
export async function drawPictures({ drawing }: DemoProduct): Promise<Map<string, Buffer>> {
  const mesh = buildMesh(drawing.model(drawing.size));
  const camera = frame(mesh);
  const lights = setUpLights(mesh);
  const fragments = findFragments(mesh, camera);
  const shading = shade(mesh, camera, fragments, measureExposure(fragments, lights));
  const backdrop = await drawBackdrop(camera, lights);

  const pictures = [...drawing.looks].map(async ([key, look]): Promise<[string, Buffer]> => {
    const pixels = colourIn(backdrop, mesh, fragments, shading, look);
    const image = sharp(pixels, { raw: { width: pictureSize, height: pictureSize, channels: 3 } });
    return [
      key,
      await image.jpeg({ quality: 90, chromaSubsampling: '4:4:4', optimiseCoding: false }).toBuffer(),
    ];
  });
  return new Map(await Promise.all(pictures));
}
