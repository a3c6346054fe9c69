import { smooth, spread } from './curves.ts';
import { lean, type Material, move, type Part } from './part.ts';
import { add, cross, normalise, scale, subtract, type Vector } from './vector.ts';

const quarter = Math.PI / 2;

interface Rounding {
  /** Radius of the top and bottom edges. */
  edge?: number;
  /** Radius of the corners, seen from above. */
  corner?: number;
  /** How far stuffing lifts the middle of the two flat faces. */
  dome?: number;
}

function roundedRectangle(halfX: number, halfZ: number, radius: number, steps: number): [number, number][] {
  return [0, 1, 2, 3].flatMap((quadrant) => {
    const centreX = (halfX - radius) * (quadrant === 0 || quadrant === 3 ? 1 : -1);
    const centreZ = (halfZ - radius) * (quadrant < 2 ? 1 : -1);
    return spread(quadrant * quarter, (quadrant + 1) * quarter, steps).map((angle): [number, number] => [
      centreX + radius * Math.cos(angle),
      centreZ + radius * Math.sin(angle),
    ]);
  });
}

/** Adds points along the straight sides, which a stuffed face needs in order to curve. */
function divideSides(outline: [number, number][], cornerSteps: number): [number, number][] {
  return outline.flatMap(([x, z], index) => {
    const [nextX, nextZ] = outline[(index + 1) % outline.length] ?? [x, z];
    const shares = (index + 1) % cornerSteps ? [0] : [0, 0.15, 0.38, 0.62, 0.85];
    return shares.map((share): [number, number] => [x + (nextX - x) * share, z + (nextZ - z) * share]);
  });
}

/** A rounded box: a board, a table top or, with a dome, a seat cushion. */
export function slab(material: Material, size: Vector, centre: Vector, rounding: Rounding = {}): Part {
  const [halfX, halfY, halfZ] = scale(size, 0.5);
  const edge = Math.min(rounding.edge ?? 0.4, halfX, halfY, halfZ);
  const corner = Math.min(Math.max(rounding.corner ?? 0, edge), halfX, halfZ);
  const dome = rounding.dome ?? 0;
  const steps = Math.min(14, 3 + Math.floor(corner * 0.6));
  const outline = (inset: number) => {
    const points = roundedRectangle(halfX - inset, halfZ - inset, corner - inset, steps);
    return dome ? divideSides(points, steps) : points;
  };
  const rim = spread(0, quarter, edge > 1.5 ? 6 : 3).map((angle) =>
    outline(edge * (1 - Math.cos(angle))).map(([x, z]): Vector => [
      x,
      halfY - edge * (1 - Math.sin(angle)),
      z,
    ]),
  );
  const swell = (x: number, z: number) => (1 - (x / (halfX - edge)) ** 2) * (1 - (z / (halfZ - edge)) ** 2);
  const face = (dome ? [0.9, 0.75, 0.55, 0.3, 0.1, 0] : [0.9, 0]).map((share) =>
    outline(edge).map(([x, z]): Vector => {
      // The second term brings the dome down to meet the rim at rounded corners too.
      const lift = dome && dome * (swell(x * share, z * share) - swell(x, z) * share ** 2);
      return [x * share, halfY + lift, z * share];
    }),
  );
  const top = [...rim, ...face];
  const bottom = top.map((ring) => ring.map(([x, y, z]): Vector => [x, -y, z])).toReversed();
  return move({ material, rings: [...bottom, ...top] }, centre);
}

/** A slab that faces the front, leaning back by `tilt` degrees. */
export function panel(
  material: Material,
  size: Vector,
  centre: Vector,
  look: Rounding & { tilt?: number },
): Part {
  const flat = slab(material, [size[0], size[2], size[1]], [0, 0, 0], look);
  return move(lean(flat, 90 + (look.tilt ?? 0)), centre);
}

/** Pairs of radius and height, written flat so that a whole outline reads on a line or two. */
type Profile = number[];

/** Spins a profile, smoothed, round the vertical axis. It should start and end on that axis. */
export function lathe(material: Material, profile: Profile, flutes = 0, fluteDepth = 0.035): Part {
  const corners = profile.flatMap((radius, index): Vector[] =>
    index % 2 ? [] : [[radius, profile[index + 1] ?? 0, 0]],
  );
  const segments = flutes ? flutes * 5 : 44;
  const angles = spread(0, 2 * Math.PI, segments + 1).slice(1);
  const rings = smooth(corners, flutes ? 2 : 3).map(([radius, y]) =>
    angles.map((angle): Vector => {
      const reach = radius * (1 - fluteDepth * (flutes ? 1 - Math.abs(Math.sin((angle * flutes) / 2)) : 0));
      return [reach * Math.cos(angle), y, reach * Math.sin(angle)];
    }),
  );
  return { material, rings };
}

export function disc(material: Material, radius: number, bottom: number, top: number, edge = 0.5): Part {
  return slab(material, [radius * 2, top - bottom, radius * 2], [0, (top + bottom) / 2, 0], {
    corner: radius,
    edge,
  });
}

export function ball(material: Material, radius: number, centre: Vector): Part {
  const steps = radius > 3 ? 20 : 6;
  const rings = spread(-quarter, quarter, steps).map((latitude) =>
    spread(0, 2 * Math.PI, steps * 2 + 1)
      .slice(1)
      .map((angle): Vector => [
        radius * Math.cos(latitude) * Math.cos(angle),
        radius * Math.sin(latitude),
        radius * Math.cos(latitude) * Math.sin(angle),
      ]),
  );
  return move({ material, rings }, centre);
}

function sweep(
  material: Material,
  path: Vector[],
  section: (share: number) => [number, number][],
  cap: number,
): Part {
  let up: Vector = [0.001, 1, 0.002];
  const rings = path.flatMap((point, index) => {
    const heading = normalise(subtract(path[index + 1] ?? point, path[index - 1] ?? point));
    // Carrying `up` along the path keeps the section from twisting at a bend.
    const side = normalise(cross(up, heading));
    up = cross(heading, side);
    const outline = section(index / (path.length - 1));
    const ring = (angle: number) => {
      const centre = add(point, scale(heading, cap * Math.sin(angle)));
      const [narrow, low] = [Math.cos(angle), Math.cos(angle) ** 0.3];
      return outline.map(([across, above]) =>
        add(centre, add(scale(side, across * narrow), scale(up, above * low))),
      );
    };
    const capSteps = cap > 2 ? 7 : 3;
    if (index === 0) return spread(-quarter, 0, capSteps).map(ring);
    return index === path.length - 1 ? spread(0, quarter, capSteps).map(ring) : [ring(0)];
  });
  return { material, rings };
}

/** A round bar along a path, tapering from `radius` to `endRadius`. */
export function rod(material: Material, path: Vector[], radius: number, endRadius = radius): Part {
  const angles = spread(0, 2 * Math.PI, radius > 2.5 ? 19 : 11).slice(1);
  const section = (share: number) => {
    const reach = radius + (endRadius - radius) * share;
    return angles.map((angle): [number, number] => [reach * Math.cos(angle), reach * Math.sin(angle)]);
  };
  return sweep(material, path, section, Math.min(radius, endRadius) * 0.3);
}

export function dowel(
  material: Material,
  from: Vector,
  to: Vector,
  radius: number,
  endRadius = radius,
): Part {
  return rod(material, [from, to], radius, endRadius);
}

/** An upright strip with rounded edges along a level path: a bent backrest or a padded shell. */
export function band(material: Material, path: Vector[], thickness: number, height: number): Part {
  const outline = roundedRectangle(thickness / 2, height / 2, thickness * 0.48, thickness > 4 ? 6 : 4);
  return sweep(material, path, () => outline, thickness / 2);
}

/** A knife-edge cushion with pinched corners, facing the front and leaning back by `tilt` degrees. */
export function pillow(
  material: Material,
  [width, height, depth]: Vector,
  centre: Vector,
  tilt: number,
): Part {
  const pinch = (along: number) => 0.95 + 0.07 * along ** 2 - 0.035 * along ** 12;
  const edge = spread(-quarter, quarter, 15).slice(1).map(Math.sin);
  const square = [
    ...edge.map((along) => [1, along] as const),
    ...edge.map((along) => [-along, 1] as const),
    ...edge.map((along) => [-1, -along] as const),
    ...edge.map((along) => [along, -1] as const),
  ];
  const rings = spread(-quarter, quarter, 23).map((angle) =>
    square.map(([edgeX, edgeY]): Vector => {
      const [x, y] = [edgeX * Math.cos(angle), edgeY * Math.cos(angle)];
      const fullness = ((1 - x * x) * (1 - y * y)) ** 0.5 + 0.06 * Math.abs(Math.sin(angle)) ** 0.3;
      return [
        (width / 2) * x * pinch(y),
        (height / 2) * y * pinch(x),
        (depth / 2) * fullness * Math.sign(angle),
      ];
    }),
  );
  return move(lean({ material, rings }, tilt), centre);
}
