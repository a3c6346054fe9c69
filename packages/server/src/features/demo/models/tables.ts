import { backArc } from './curves.ts';
import { around, bothSides, type Dimensions, fourCorners, type Material, move, type Part } from './part.ts';
import { ball, band, disc, dowel, lathe, rod, slab } from './shapes.ts';

export function diningTable([length, depth, height]: Dimensions): Part[] {
  const [x, z] = [length / 2 - 14, depth / 2 - 10];
  return [
    slab('wood', [length, 3.4, depth], [0, height - 1.7, 0], { corner: 7, edge: 1 }),
    slab('wood', [x * 2, 7, z * 2], [0, height - 7, 0]),
    ...fourCorners(dowel('wood', [x, height - 5, z], [x + 5, 0, z + 3], 3.7, 2.1)),
  ];
}

export function trestleTable([length, depth, height]: Dimensions): Part[] {
  const x = length / 2 - 32;
  return [
    ...[-1, 0, 1].map((plank) =>
      slab('wood', [length, 4.5, depth / 3], [0, height - 2.25, (plank * depth) / 3]),
    ),
    slab('wood', [x * 2 + 18, 9, 4], [0, 30, 0]),
    ...bothSides(
      slab('wood', [6, height - 10, 34], [x, height / 2, 0], { edge: 1 }),
      slab('wood', [9, 6, depth - 16], [x, 3, 0], { edge: 1.6 }),
      slab('wood', [8, 5, depth - 16], [x, height - 7, 0]),
    ),
  ];
}

export function flutedTable(top: Material, baseShare: number) {
  return ([length, , height]: Dimensions): Part[] => {
    const [radius, neck] = [(length / 2) * baseShare, height - 3];
    const column = [0, 0, radius, 0, radius, 0.5, radius, neck - 0.5, radius, neck, 0, neck];
    return [disc(top, length / 2, neck, height, 1.2), lathe('wood', column, 30, 0.06)];
  };
}

export function ovalTable([length, depth, height]: Dimensions): Part[] {
  const [x, z] = [length / 2 - 22, depth / 2 - 12];
  return [
    slab('wood', [length, 2.8, depth], [0, height - 1.4, 0], { corner: depth / 2, edge: 1.2 }),
    slab('cane', [x * 2 + 5, 1.6, z * 2 + 3], [0, 15, 0], { corner: 3 }),
    ...fourCorners(dowel('wood', [x, height - 2, z], [x + 6, 0, z + 4], 2.5, 1.5)),
  ];
}

export function trayTable([length, , height]: Dimensions): Part[] {
  const radius = length / 2;
  return [
    disc('paint', radius, height - 4, height - 3),
    band('paint', backArc(radius, radius, 180, height - 2, 56), 0.7, 4),
    ...around(
      3,
      dowel('paint', [0, height - 4, radius - 7], [0, 0, radius - 1], 0.9),
      dowel('paint', [0, 16, 0], [0, 16, radius - 3], 0.6),
    ),
  ];
}

export function nestingTables([length, , height]: Dimensions): Part[] {
  const table = (radius: number, top: number) => [
    disc('marble', radius, top - 2, top),
    disc('metal', radius + 0.3, top - 3.6, top - 1.8),
    ...around(3, dowel('metal', [0, top - 3, 1 - radius], [0, 0, 1 - radius], 0.9)),
    rod('metal', backArc(radius - 1, radius - 1, 120, 0.9, 32), 0.9),
  ];
  return [
    ...table(length * 0.36, height),
    ...table(length * 0.27, height - 10).map((part) => move(part, [length * 0.37, 0, 12])),
  ];
}

export function hourglassTable([length, , height]: Dimensions): Part[] {
  const r = length / 2;
  const profile = [
    0,
    0,
    r - 3,
    0,
    r - 2,
    1,
    r - 3,
    6,
    r * 0.3,
    height * 0.48,
    r - 1,
    height - 7,
    r,
    height - 1,
    r - 1,
    height,
    r - 3,
    height,
    0,
    height,
  ];
  return [lathe('glaze', profile)];
}

export function cafeTable([length, , height]: Dimensions): Part[] {
  const stem = [
    0,
    0,
    23,
    0,
    23,
    1.5,
    8,
    4,
    2.8,
    14,
    2.4,
    height - 20,
    4,
    height - 7,
    13,
    height - 2.5,
    0,
    height - 2.5,
  ];
  return [disc('marble', length / 2, height - 2.5, height, 1), lathe('paint', stem)];
}

export function desk([length, depth, height]: Dimensions): Part[] {
  const drawer = length / 2 - 9;
  return [
    slab('wood', [length, 2.6, depth], [0, height - 1.3, 0], { corner: 3, edge: 0.8 }),
    slab('wood', [length - 12, 11, depth - 8], [0, height - 8, 0]),
    ...fourCorners(
      dowel(
        'wood',
        [length / 2 - 10, height - 12, depth / 2 - 8],
        [length / 2 - 4, 0, depth / 2 - 3],
        2.5,
        1.4,
      ),
    ),
    ...bothSides(
      slab('paint', [drawer, 8.5, 2], [drawer / 2 + 0.6, height - 8.2, depth / 2 - 4]),
      ball('metal', 1.3, [drawer / 2, height - 8.2, depth / 2 - 1.8]),
    ),
  ];
}

export function consoleTable([length, depth, height]: Dimensions): Part[] {
  return [
    slab('wood', [length, 3.5, depth], [0, height - 1.75, 0]),
    slab('wood', [length - 3, 2.2, depth - 3], [0, 19, 0]),
    slab('paint', [length - 1, 2, depth - 1], [0, height - 4.5, 0]),
    ...fourCorners(
      slab('paint', [2.2, height - 4, 2.2], [length / 2 - 1.6, height / 2 - 2, depth / 2 - 1.6]),
    ),
  ];
}
