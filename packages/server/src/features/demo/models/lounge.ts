import { backArc, smooth, spread } from './curves.ts';
import { bothSides, type Dimensions, fourCorners, move, type Part, turn } from './part.ts';
import { band, disc, dowel, lathe, panel, pillow, slab } from './shapes.ts';

function feet(x: number, z: number, top: number): Part[] {
  return fourCorners(dowel('wood', [x, top, z], [x + top * 0.15, 0, z + top * 0.12], 2.6, 1.5));
}

export function sofa(seats: number, armWidth: number) {
  return ([length, depth, height]: Dimensions): Part[] => {
    const inside = length - 2 * armWidth;
    const seat = inside / seats;
    const arm = { edge: armWidth * 0.4, corner: armWidth * 0.42 };
    return [
      ...feet(length / 2 - 10, depth / 2 - 10, 17),
      slab('fabric', [length - 6, 14, depth - 5], [0, 23, 0], { edge: 3 }),
      slab('fabric', [length - 8, height - 28, 14], [0, height / 2 + 2, 7 - depth / 2], { edge: 5.5 }),
      ...bothSides(slab('fabric', [armWidth, 45, depth], [(length - armWidth) / 2, 38, 0], arm)),
      ...spread((seat - inside) / 2, (inside - seat) / 2, seats).flatMap((x) => [
        slab('fabric', [seat, 13, depth - 18], [x, 36.5, 10], { edge: 5, corner: 6, dome: 2.6 }),
        panel('fabric', [seat - 1, height - 41, 14], [x, height / 2 + 20.5, 22 - depth / 2], {
          edge: 6.5,
          corner: 8,
          dome: 4,
          tilt: 12,
        }),
      ]),
    ];
  };
}

export function curvedSofa([length, depth, height]: Dimensions): Part[] {
  const [x, z, y] = [length / 2 - 10, depth / 2 - 10, height / 2 + 3];
  const shell = smooth([
    [-x, y, z - 6],
    [-x, y, -z],
    [-x + 60, y, -z],
    [x - 60, y, -z],
    [x, y, -z],
    [x, y, z - 6],
  ]);
  return [
    slab('wood', [length - 24, 7, depth - 22], [0, 3.5, 0], { corner: 24 }),
    band('fabric', shell, 21, height - 6),
    slab('fabric', [length - 28, 19, depth - 12], [0, 15.5, 5], { corner: 20, edge: 6 }),
    slab('fabric', [length - 32, 16, depth - 12], [0, 32, 7], { corner: 20, edge: 7.5, dome: 2 }),
    move(turn(pillow('linen', [44, 40, 16], [0, 58, 0], 18), 30), [32 - x, 0, -5]),
  ];
}

export function tubChair([length, depth, height]: Dimensions): Part[] {
  return [
    ...feet(length / 2 - 17, depth / 2 - 17, 23),
    band('fabric', backArc(length / 2 - 6, depth / 2 - 5, 116, (height + 21) / 2, 36), 12, height - 21),
    slab('fabric', [length - 14, 12, depth - 10], [0, 27, 1], { corner: 29, edge: 4 }),
    slab('fabric', [length - 19, 12, depth - 13], [0, 38.5, 4], { corner: 25, edge: 5.5, dome: 2.2 }),
  ];
}

export function easyChair([length, , height]: Dimensions): Part[] {
  const x = length / 2 - 3;
  return [
    slab('fabric', [length - 11, 11, 60], [0, 35.5, 6], { edge: 4.8, corner: 7, dome: 2.4 }),
    panel('fabric', [length - 12, height - 36, 10], [0, height / 2 + 19, -24], {
      edge: 4.8,
      corner: 8,
      dome: 3,
      tilt: 17,
    }),
    slab('wood', [length - 6, 4.5, 58], [0, 27.5, 2], { edge: 1 }),
    ...bothSides(
      slab('wood', [6.5, 2.6, 66], [x, 55, 1], { corner: 3.2, edge: 1.2 }),
      dowel('wood', [x, 54, 26], [x, 0, 33], 2.3, 1.5),
      dowel('wood', [x, 54, -22], [x, 0, -36], 2.3, 1.5),
      dowel('wood', [x - 5, 28, -23], [x - 5, height - 8, -37], 1.6),
    ),
  ];
}

export function pouf([length, , height]: Dimensions): Part[] {
  const radius = length / 2;
  const profile = [
    0,
    4,
    radius - 5,
    4,
    radius,
    7,
    radius + 1,
    height / 2,
    radius,
    height - 3,
    radius - 7,
    height,
    5,
    height,
    0,
    height - 2,
  ];
  return [
    disc('wood', radius - 4, 0, 5),
    lathe('fabric', profile, 18, 0.07),
    disc('fabric', 2.4, height - 2, height + 0.3, 1),
  ];
}

export function ottoman([length, depth, height]: Dimensions): Part[] {
  const roll = length / 6;
  return [
    ...feet(length / 2 - 10, depth / 2 - 8, height - 16),
    slab('wood', [length - 4, 4, depth - 4], [0, height - 16, 0], { corner: 4 }),
    ...spread((roll - length) / 2, (length - roll) / 2, 6).map((x) =>
      slab('fabric', [roll + 1.5, 14, depth], [x, height - 7, 0], { edge: 5.5 }),
    ),
  ];
}
