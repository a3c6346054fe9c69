import { backArc, smooth, spread } from './curves.ts';
import { around, bothSides, type Dimensions, lean, type Material, move, type Part, turn } from './part.ts';
import { band, disc, dowel, lathe, panel, pillow, rod, slab } from './shapes.ts';

/** A hollow pot. The outline gives its radius, as a share of the widest, at even steps from foot to lip. */
function pot(material: Material, outline: number[], [length, , height]: Dimensions, flutes = 0): Part {
  const wall = 0.7;
  const steps = outline.map((share, step) => ({
    radius: (share * length) / 2,
    y: (height * step) / (outline.length - 1),
  }));
  const outside = steps.flatMap(({ radius, y }) => [radius, y]);
  const inside = steps.toReversed().flatMap(({ radius, y }) => [radius - wall, Math.max(y, wall * 2)]);
  const foot = (outside[0] ?? 0) - 0.3;
  const lip = (inside[0] ?? 0) + wall / 2;
  return lathe(
    material,
    [0, 0, foot, 0, ...outside, lip, height + 0.3, ...inside, 0, wall * 2],
    flutes,
    0.05,
  );
}

export function vessel(material: Material, outline: number[], flutes = 0) {
  return (size: Dimensions): Part[] => [pot(material, outline, size, flutes)];
}

export function amphora(size: Dimensions): Part[] {
  const [radius, height] = [size[0] / 2, size[2]];
  const handle = smooth([
    [radius * 0.35, height * 0.88, 0],
    [radius * 0.95, height * 0.92, 0],
    [radius, height * 0.7, 0],
    [radius * 0.66, height * 0.53, 0],
  ]);
  return [
    pot('glaze', [0.42, 0.72, 1, 1.02, 0.4, 0.32, 0.48], size),
    ...bothSides(rod('glaze', handle, 0.9)),
  ];
}

export function jug(size: Dimensions): Part[] {
  const [radius, height] = [size[0] / 2, size[2]];
  const handle = smooth([
    [radius * 0.62, height * 0.84, 0],
    [radius * 1.6, height * 0.9, 0],
    [radius * 1.6, height * 0.45, 0],
    [radius * 0.95, height * 0.3, 0],
  ]);
  const body = pot('glaze', [0.85, 1.03, 0.95, 0.6, 0.68], size);
  const rings = body.rings.map((ring) =>
    ring.map(([x, y, z]) => {
      const spout = Math.max(0, y / height - 0.75) * Math.max(0, -x / (Math.hypot(x, z) || 1)) ** 12;
      return [x - spout * 11, y + spout * 2, z] as const;
    }),
  );
  return [{ ...body, rings }, rod('glaze', handle, 0.9), disc('clay', radius * 0.88, 0, 1.2)];
}

function plant(soil: number, reach: number): Part[] {
  return spread(0, 1, 15).flatMap((age, index) => {
    const stem = reach * (0.75 - 0.35 * age);
    const blade = { material: 'leaf', rings: leafRings(reach * 0.55) } as const;
    return [
      dowel('leaf', [0, 0, 0], [0, stem + 1, 0], 0.25),
      move(lean(blade, 10 + 25 * age), [0, stem, 0]),
    ].map((part) => move(turn(lean(part, 4 + 36 * age), index * 137.5), [0, soil, 0]));
  });
}

function leafRings(length: number): Part['rings'] {
  return spread(0, 1, 10).map((along) => {
    const half = length * 0.25 * Math.sin(Math.PI * along ** 0.8);
    const [y, droop] = [along * length, -0.25 * length * along ** 2];
    return [
      [-half, y, droop + half * 0.3],
      [0, y, droop + 0.1],
      [half, y, droop + half * 0.3],
      [0, y, droop - 0.1],
    ];
  });
}

export function planter(size: Dimensions): Part[] {
  const [length, , height] = size;
  return [
    pot('glaze', [0.68, 0.92, 1, 1], size, 24),
    disc('recess', length / 2 - 1.2, height - 4, height - 2.5),
    ...plant(height - 3, length * 1.05),
  ];
}

export function plantStand([length, depth, height]: Dimensions): Part[] {
  const [radius, lift] = [length / 2 - 2, height * 0.45];
  return [
    move(pot('paint', [0.96, 1, 1, 1], [radius * 2, depth, height - lift]), [0, lift, 0]),
    disc('recess', radius - 0.8, height - 4, height - 2.5),
    ...around(
      4,
      dowel('wood', [0, height * 0.78, radius + 1.1], [0, 0, radius + 1.1], 1.2),
      slab('wood', [1.8, 2.6, radius + 1], [0, lift - 1.3, radius / 2]),
    ),
    ...plant(height - 3, length * 1.15),
  ];
}

export function basket([length, , height]: Dimensions): Part[] {
  const radius = length / 2;
  const handle = smooth([
    [radius - 2, height - 3, -7],
    [radius, height + 8, -7],
    [radius, height + 8, 7],
    [radius - 2, height - 3, 7],
  ]);
  const coils = spread(0, 1, 17).map((level) => {
    const reach = radius * (0.8 + 0.19 * Math.sin(level * 2.1));
    return rod(
      level < 0.35 ? 'linen' : 'cane',
      backArc(reach, reach, 180, 1 + level * (height - 2), 36),
      height / 29,
    );
  });
  return [...coils, disc('cane', radius * 0.8, 0, 1), ...bothSides(rod('cane', handle, 1))];
}

export function cushion([length, depth, height]: Dimensions): Part[] {
  return [turn(pillow('fabric', [length, height, depth], [0, height * 0.48, 0], 8), 46)];
}

export function roundMirror([length]: Dimensions): Part[] {
  const radius = length / 2;
  const parts = [
    disc('mirror', radius - 1, 0, 1),
    band('metal', backArc(radius, radius, 180, 0.5, 72), 1.4, 3),
  ];
  return parts.map((part) => move(lean(part, 94), [0, radius + 0.7, 0]));
}

export function floorMirror([length, depth, height]: Dimensions): Part[] {
  return [
    panel('wood', [length, height - 8, depth], [0, height / 2 + 4, 0], { corner: length / 2, edge: 1 }),
    panel('mirror', [length - 6, height - 14, depth + 0.3], [0, height / 2 + 4, 0], { corner: length / 2 }),
    ...bothSides(
      dowel('wood', [length / 2 + 1.5, height * 0.55, 0], [length / 2 + 1.5, 0, 18], 1.6),
      dowel('wood', [length / 2 + 1.5, height * 0.55, 0], [length / 2 + 1.5, 0, -18], 1.6),
    ),
  ];
}

export function candlesticks([length, , height]: Dimensions): Part[] {
  const radius = length / 2;
  return [1, 0.55, 0.78].flatMap((share, index) => {
    const top = height * share;
    const holder = lathe('metal', [
      0,
      0,
      radius,
      0,
      radius,
      0.8,
      0.9,
      1.8,
      0.6,
      4,
      0.6,
      top - 4,
      1.7,
      top - 3,
      1.7,
      top,
      0,
      top,
    ]);
    const candle = dowel('opal', [0, top - 1, 0], [0, top + 15, 0], 1.1, 0.7);
    const wick = dowel('recess', [0, top + 15, 0], [0.1, top + 16, 0], 0.08);
    return [holder, candle, wick].map((part) => move(part, [(index - 1) * 9, 0, index === 1 ? 7 : 0]));
  });
}
