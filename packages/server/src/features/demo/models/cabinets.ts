import { smooth, spread } from './curves.ts';
import { around, bothSides, type Dimensions, fourCorners, type Material, move, type Part } from './part.ts';
import { ball, disc, dowel, panel, rod, slab } from './shapes.ts';
import type { Vector } from './vector.ts';

type Front = 'plain' | 'cane' | 'reeded' | 'louvred' | 'open';

interface CabinetStyle {
  /** The fronts of each row, from the top. */
  rows: Front[][];
  legHeight: number;
  body?: Material;
}

const board = 2.2;

export function cabinet({ rows, legHeight, body = 'wood' }: CabinetStyle) {
  return ([length, depth, height]: Dimensions): Part[] => {
    const tall = height - legHeight;
    const middle = legHeight + tall / 2;
    const rowHeight = (tall - 2 * board) / rows.length;
    const fronts = rows.flatMap((row, level) => {
      const width = (length - 2 * board) / row.length;
      const y = height - board - rowHeight * (level + 0.5);
      return row.flatMap((kind, column) => {
        const x = width * (column + 0.5 - row.length / 2);
        const isDrawer = width > rowHeight * 1.4;
        const knobX = isDrawer ? 0 : (width / 2 - 3.2) * (column % 2 ? -1 : 1);
        const parts =
          kind === 'open'
            ? niche(body, [width, rowHeight, depth])
            : front(kind, body, width - 0.7, rowHeight - 0.7, knobX);
        return parts.map((part) => move(part, [x, y, depth / 2 - 1.5]));
      });
    });
    return [
      ...[height - board / 2, legHeight + board / 2].map((y) =>
        slab(body, [length, board, depth], [0, y, 0]),
      ),
      ...bothSides(slab(body, [board, tall - 2 * board + 0.6, depth], [(length - board) / 2, middle, 0])),
      slab(body, [length - 2, tall - 2, 1], [0, middle, 1 - depth / 2]),
      ...fourCorners(
        dowel(
          body,
          [length / 2 - 7, legHeight, depth / 2 - 6],
          [length / 2 - 5, 0, depth / 2 - 4.5],
          2.2,
          1.3,
        ),
      ),
      ...fronts,
    ];
  };
}

function niche(body: Material, [width, height, depth]: Vector): Part[] {
  return [slab(body, [width, 1.6, depth - 3], [0, 0.8 - height / 2, 2 - depth / 2])];
}

function front(kind: Front, body: Material, width: number, height: number, knobX: number): Part[] {
  const parts = [
    slab('recess', [width + 1, height + 1, 0.4], [0, 0, -0.2]),
    slab(body, [width, height, 1.8], [0, 0, 0], { edge: 0.3 }),
    ball('metal', 1.4, [knobX, 0, 2.6]),
  ];
  if (kind === 'cane') {
    return [...parts, panel('cane', [width - 12, height - 12, 1], [0, 0, 0.6], { corner: width * 0.5 })];
  }
  if (kind === 'reeded') {
    const reeds = spread(1.6 - width / 2, width / 2 - 1.6, Math.round(width / 3.2));
    return [
      ...parts,
      ...reeds.map((x) => dowel(body, [x, 0.5 - height / 2, 0.4], [x, height / 2 - 0.5, 0.4], 1.4)),
    ];
  }
  if (kind === 'louvred') {
    const vents = spread(height / 2 - 18, height / 2 - 8, 4);
    return [...parts, ...vents.map((y) => slab('recess', [width / 2, 0.9, 0.4], [0, y, 0.9]))];
  }
  return parts;
}

function books(x: number, shelf: number, count: number): Part[] {
  const covers: Material[] = ['linen', 'leaf', 'clay', 'linen', 'fabric'];
  return Array.from({ length: count }, (_, index) => {
    const tall = 20 + ((index * 5 + count) % 7);
    return slab(
      covers[(index + count) % covers.length] ?? 'linen',
      [3.2, tall, 17],
      [x + index * 3.5, shelf + tall / 2, 5],
    );
  });
}

export function shelving(frame: 'wood' | 'paint', shelfCount: number) {
  return ([length, depth, height]: Dimensions): Part[] => {
    const levels = spread(10, height - 4, shelfCount);
    const uprights =
      frame === 'wood'
        ? bothSides(slab('wood', [2.6, height, depth + 1], [length / 2 - 1, height / 2, 0]))
        : fourCorners(slab('paint', [2.2, height, 2.2], [length / 2 - 0.5, height / 2, depth / 2 - 0.5]));
    return [
      ...uprights,
      ...levels.map((y) => slab('wood', [length - 1, 2.4, depth], [0, y, 0])),
      ...levels
        .slice(0, -1)
        .flatMap((y, level) =>
          books(level % 2 ? length / 2 - 36 : 7 - length / 2, y + 1.2, 4 + ((level * 2) % 3)),
        ),
    ];
  };
}

export function coatStand([length, , height]: Dimensions): Part[] {
  const foot = length / 2;
  return [
    ...around(
      3,
      rod(
        'wood',
        smooth([
          [foot, 0, 0],
          [3, height * 0.42, 0],
          [3, height * 0.78, 0],
          [foot * 0.7, height - 2, 0],
        ]),
        1.8,
        1.5,
      ),
      ball('wood', 2.6, [foot * 0.7, height - 2, 0]),
      dowel('wood', [-2, height * 0.7, 0], [-15, height * 0.77, 0], 1.2),
      ball('wood', 2.2, [-15, height * 0.77, 0]),
    ),
    disc('metal', 6, height * 0.58, height * 0.6),
  ];
}

export function drumCabinet([length, , height]: Dimensions): Part[] {
  const radius = length / 2;
  const tier = (height - 6) / 2;
  return [
    disc('recess', radius - 1, 4, height - 3),
    disc('wood', radius - 2, 0, 4),
    disc('wood', radius + 0.6, height - 2, height),
    ...[4, 4 + tier].flatMap((y) => [
      disc('paint', radius, y, y + tier - 0.5),
      ball('wood', 1.7, [0, y + tier * 0.6, radius + 1.2]),
    ]),
  ];
}
