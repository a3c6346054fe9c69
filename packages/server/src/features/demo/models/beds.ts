import { spread } from './curves.ts';
import { bothSides, type Dimensions, fourCorners, type Part } from './part.ts';
import { dowel, pillow, slab } from './shapes.ts';

function bedding(width: number, depth: number): Part[] {
  return [
    slab('linen', [width - 12, 20, depth - 18], [0, 41, 1], { edge: 6, corner: 8 }),
    slab('linen', [width - 6, 22, depth - 74], [0, 44, 32], { edge: 9, corner: 10, dome: 2 }),
    slab('linen', [width - 4, 23, 26], [0, 46.5, 76 - depth / 2], { edge: 9 }),
    slab('fabric', [width - 3, 26, 54], [0, 45, depth / 2 - 46], { edge: 8, dome: 1 }),
    ...bothSides(pillow('linen', [width / 2 - 12, 44, 18], [width / 4 - 4, 66, 28 - depth / 2], 40)),
  ];
}

export function upholsteredBed([width, depth, height]: Dimensions): Part[] {
  const channel = width / 7;
  return [
    ...fourCorners(
      dowel('wood', [width / 2 - 9, 13, depth / 2 - 9], [width / 2 - 8, 0, depth / 2 - 8], 3.2, 2.2),
    ),
    slab('fabric', [width, 23, depth], [0, 23.5, 0], { edge: 4, corner: 7 }),
    ...spread((channel - width) / 2, (width - channel) / 2, 7).map((x) =>
      slab('fabric', [channel + 1.5, height - 12, 13], [x, height / 2 + 6, 5 - depth / 2], { edge: 6 }),
    ),
    ...bedding(width, depth),
  ];
}

export function spindleBed([width, depth, height]: Dimensions): Part[] {
  const [x, head] = [width / 2 - 2, 2 - depth / 2];
  return [
    slab('wood', [width, 12, depth], [0, 27, 0], { edge: 1, corner: 3 }),
    slab('wood', [width + 4, 7, 4.5], [0, height - 3.5, head], { edge: 2 }),
    ...spread(11 - x, x - 11, 13).map((at) => dowel('wood', [at, 32, head], [at, height - 4, head], 1.2)),
    ...bothSides(
      dowel('wood', [x, height - 4, head], [x, 0, head], 2.8),
      dowel('wood', [x - 1, 30, -head - 1], [x, 0, -head], 3.4, 2.2),
    ),
    ...bedding(width, depth),
  ];
}
