import { smooth } from './curves.ts';
import { around, type Dimensions, lean, type Material, move, type Part, turn } from './part.ts';
import { ball, disc, dowel, lathe, rod } from './shapes.ts';

function lampshade(lower: number, upper: number, bottom: number, top: number, pleats = 0): Part {
  const outside = [lower - 0.3, bottom, lower, bottom, lower, bottom + 0.2, upper, top - 0.2, upper, top];
  const inside = [upper - 0.4, top, upper - 0.4, top - 0.3, lower - 0.5, bottom + 0.3, lower - 0.3, bottom];
  return lathe('linen', [...outside, ...inside], pleats, 0.05);
}

function dome(material: Material, radius: number, bottom: number, rise: number): Part {
  const top = bottom + rise;
  return lathe(material, [
    0,
    bottom + 1,
    radius - 1,
    bottom,
    radius,
    bottom,
    radius,
    bottom + rise * 0.3,
    radius * 0.8,
    bottom + rise * 0.76,
    radius * 0.35,
    top,
    0,
    top,
  ]);
}

export function ceramicLamp([length, , height]: Dimensions): Part[] {
  return [
    lathe('glaze', [0, 0, 6, 0, 7, 0.5, 13, 9, 12.5, 19, 4, 25, 3.5, 28, 0, 28]),
    disc('metal', 1.3, 27, 35),
    lampshade(length / 2, length * 0.28, 31, height, 32),
  ];
}

export function mushroomLamp([length, , height]: Dimensions): Part[] {
  return [
    lathe('paint', [0, 0, 7.5, 0, 8, 0.4, 7.5, 2, 4.5, 12, 3.5, height - 12, 0, height - 12]),
    dome('paint', length / 2, height - 14, 14),
  ];
}

export function globeLamp([length, , height]: Dimensions): Part[] {
  const radius = length / 2;
  const neck = height - length + 1.5;
  return [
    lathe('metal', [0, 0, 8, 0, 8.4, 0.3, 8.2, 1.5, 4, neck - 2, 4, neck - 1, 5.5, neck, 0, neck]),
    ball('opal', radius, [0, height - radius, 0]),
  ];
}

export function taskLamp([, , height]: Dimensions): Part[] {
  const head = [dome('paint', 9, -11, 10), disc('metal', 2, -2, 2), ball('opal', 3.2, [0, -10, 0])];
  return [
    disc('paint', 9, 0, 2.2, 0.8),
    disc('metal', 1.4, 2, 5),
    rod(
      'metal',
      smooth([
        [0, 2, 0],
        [0, height - 16, 0],
        [0, height, 0],
        [-14, height + 1, 0],
        [-20, height - 5, 0],
      ]),
      0.6,
    ),
    ...head.map((part) => move(turn(lean(part, 25), -70), [-20, height - 5, 0])),
  ];
}

export function tripodLamp([length, , height]: Dimensions): Part[] {
  const hub = height - 44;
  return [
    ...around(3, dowel('wood', [0, hub, 2.5], [0, 0, length / 2], 1.8, 1.2)),
    disc('metal', 4.6, hub - 3, hub + 2),
    disc('metal', 1.2, hub, hub + 16),
    lampshade(25, 21, height - 33, height),
  ];
}

function flex(socket: number, top: number): Part[] {
  return [dowel('recess', [0, socket, 0], [0, top, 0], 0.3), disc('metal', 5, top, top + 2)];
}

/** Pendants hang this far up, so that their shadow on the floor is a faint one. */
const clearance = 16;

export function domePendant([length, , height]: Dimensions): Part[] {
  const top = clearance + height;
  return [
    dome('metal', length / 2, clearance, height - 3),
    disc('metal', 2.2, top - 4, top + 1),
    ball('opal', 5, [0, clearance + 1, 0]),
    ...flex(top, top + 22),
  ];
}

export function tieredPendant([length, , height]: Dimensions): Part[] {
  const tier = (radius: number, y: number) =>
    lathe('paint', [
      0,
      y + 2,
      radius - 0.6,
      y,
      radius,
      y,
      radius - 0.4,
      y + 1,
      radius * 0.62,
      y + 6,
      3,
      y + 9,
      0,
      y + 9,
    ]);
  const top = clearance + height;
  return [
    ball('opal', 5, [0, clearance + 1, 0]),
    tier(length * 0.33, clearance),
    tier(length / 2, clearance + 6),
    tier(length * 0.27, clearance + 13),
    disc('wood', 2.6, top - 5, top + 2),
    ...flex(top, top + 20),
  ];
}
