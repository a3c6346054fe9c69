import { backArc, smooth, spread } from './curves.ts';
import { around, bothSides, type Dimensions, fourCorners, type Material, move, type Part } from './part.ts';
import { band, disc, dowel, panel, rod, slab } from './shapes.ts';

function splayedLegs(material: Material, top: number): Part[] {
  return fourCorners(dowel(material, [15, top, 14], [20, 0, 20], 1.9, 1.2));
}

export function bentBackChair([, , height]: Dimensions): Part[] {
  return [
    slab('wood', [46, 2.6, 43], [0, 45, 1], { corner: 11, edge: 1.2 }),
    band('wood', backArc(24, 24, 72, height - 6), 2, 12),
    slab('wood', [36, 4.5, 2], [0, 41.5, 16]),
    slab('wood', [36, 4.5, 2], [0, 41.5, -16]),
    ...bothSides(
      dowel('wood', [18, 43, 16], [21, 0, 20], 2.1, 1.3),
      rod(
        'wood',
        smooth([
          [18, height - 4, -18.5],
          [18, 44, -15],
          [20, 0, -23],
        ]),
        1.9,
        1.5,
      ),
      slab('wood', [2, 4.5, 32], [18, 41.5, 0]),
      dowel('wood', [19.7, 21, 18], [19, 21, -19], 0.9),
    ),
  ];
}

export function spindleChair([, , height]: Dimensions): Part[] {
  const tops = backArc(24, 27, 52, height - 4, 7);
  return [
    slab('paint', [45, 3.2, 43], [0, 44.5, 0], { corner: 14, edge: 1.5 }),
    band('paint', backArc(24, 27, 60, height - 3.5), 2, 7),
    ...tops.map(([x, y, z]) => dowel('paint', [x * 0.85, 45, z * 0.7], [x, y, z], 0.95, 0.7)),
    ...splayedLegs('paint', 43),
    ...bothSides(dowel('paint', [17.7, 20, 17], [17.7, 20, -17], 0.9)),
    dowel('paint', [-17.7, 20, 0], [17.7, 20, 0], 0.9),
  ];
}

export function caneChair([, , height]: Dimensions): Part[] {
  return [
    slab('wood', [46, 4, 44], [0, 43.5, 0], { corner: 5, edge: 0.8 }),
    slab('cane', [37, 1, 35], [0, 45.3, 0], { corner: 4 }),
    panel('wood', [44, 25, 2.4], [0, height - 12.5, -21.5], { corner: 6, edge: 0.9, tilt: 8 }),
    panel('cane', [36, 18, 2.8], [0, height - 12.5, -21.5], { corner: 4, tilt: 8 }),
    ...bothSides(
      dowel('wood', [20, 43, 19], [20.5, 0, 20], 2, 1.4),
      rod(
        'wood',
        smooth([
          [21, height - 6, -23],
          [20.5, 44, -18],
          [20.5, 0, -24],
        ]),
        1.7,
        1.5,
      ),
      dowel('wood', [20.3, 17, 19.5], [20.5, 17, -21.5], 1),
    ),
  ];
}

export function paddedChair([length, , height]: Dimensions): Part[] {
  return [
    slab('fabric', [length - 3, 8, 47], [0, 44, 1], { corner: 14, edge: 3.8, dome: 1.2 }),
    band('fabric', backArc(length / 2 - 1, 23, 68, height - 12), 5.5, 24),
    ...splayedLegs('wood', 41),
    ...bothSides(dowel('wood', [13, 42, -17], [14, height - 16, -20], 1.4)),
  ];
}

export function bistroChair([, , height]: Dimensions): Part[] {
  const hoop = (half: number, top: number) =>
    smooth([
      [-half * 0.8, 44, -15],
      [-half * 1.15, top - 12, -21],
      [-half * 0.55, top, -24],
      [half * 0.55, top, -24],
      [half * 1.15, top - 12, -21],
      [half * 0.8, 44, -15],
    ]);
  return [
    disc('paint', 21, 42, 45.5, 1.2),
    disc('cane', 16.5, 45, 45.8),
    rod('paint', hoop(19, height), 1.4),
    rod('paint', hoop(9, height - 12), 1),
    rod('paint', backArc(18.5, 18.5, 180, 27, 36), 0.9),
    ...fourCorners(
      rod(
        'paint',
        smooth([
          [13, 43, 13],
          [14, 18, 14],
          [18, 0, 18],
        ]),
        1.7,
        1.2,
      ),
    ),
  ];
}

export function woodenStool([, , height]: Dimensions): Part[] {
  return [
    slab('wood', [40, 4, 30], [0, height - 2, 0], { corner: 9, edge: 1.7 }),
    ...fourCorners(dowel('wood', [13, height - 3, 9], [19, 0, 16], 2, 1.4)),
    ...bothSides(dowel('wood', [16.2, 30, 12.5], [16.2, 30, -12.5], 1)),
    ...[14, -14].map((z) => dowel('wood', [-17, 20, z], [17, 20, z], 1.1)),
  ];
}

export function paddedStool([, , height]: Dimensions): Part[] {
  const seat = height - 18;
  return [
    slab('fabric', [39, 7, 39], [0, seat - 3, 0], { corner: 19.5, edge: 3.2, dome: 1 }),
    band('fabric', backArc(19, 19, 70, height - 5), 4.5, 10),
    rod('metal', backArc(22, 22, 180, 22, 40), 0.8),
    ...fourCorners(dowel('metal', [11.5, seat - 6, 11.5], [18, 0, 18], 1)),
    ...bothSides(dowel('metal', [12, seat - 4, -14], [12.5, height - 6, -15], 0.8)),
  ];
}

export function lowStool([length, , height]: Dimensions): Part[] {
  return [
    disc('wood', length / 2, height - 4.5, height, 1.6),
    ...around(
      3,
      dowel('wood', [0, height - 3, 10], [0, 0, 18], 2.4, 1.6),
      dowel('wood', [0, 19, 0], [0, 19, 14], 1.1),
    ),
  ];
}

export function spindleBench([length, , height]: Dimensions): Part[] {
  const end = length / 2;
  return [
    slab('wood', [length, 3.6, 42], [0, 44, 0], { corner: 8, edge: 1.4 }),
    slab('wood', [length - 2, 5.5, 2.4], [0, height - 3, -23], { edge: 1.1 }),
    ...spread(6 - end, end - 6, 13).map((x) => dowel('wood', [x * 0.97, 45, -17], [x, height - 4, -23], 0.9)),
    ...fourCorners(move(dowel('wood', [0, 43, 13], [5, 0, 19], 2.2, 1.4), [end - 14, 0, 0])),
  ];
}
