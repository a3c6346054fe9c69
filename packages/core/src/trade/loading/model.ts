/* Sizes are whole millimetres. x runs from the front wall to the door, y across, and z up. */

export const SIDES = ['length', 'width', 'height'] as const;

export interface Box {
  lengthMm: number;
  widthMm: number;
  heightMm: number;
}

/** Cartons that are all alike. */
export interface CartonKind extends Box {
  key: string;
  count: number;
  weightKg: number;
  /** How many may stand above one, at all heights together. Null for any number. */
  maxOnTop: number | null;
  /** Which of its sides may point up. */
  vertical: readonly (typeof SIDES)[number][];
  /** Kinds with the same number here are the cartons of one piece, and each container gets as many of one as of the others. */
  piece?: number;
}

/** A container to be loaded. Its sizes are the inner ones, before the clearance is taken off. */
export interface Hold extends Box {
  name: string;
  doorWidthMm: number;
  doorHeightMm: number;
  clearanceMm: number;
  payloadKg: number;
}

/** Cartons of one kind, turned one way, in rows, columns and layers. The sizes are those of one, as it stands. */
export interface Block extends Box {
  /** Its place among the kinds. */
  kind: number;
  x: number;
  y: number;
  z: number;
  along: number;
  across: number;
  layers: number;
}

/** Its blocks are in an order in which they can be loaded. */
export interface Load {
  hold: Hold;
  blocks: Block[];
}

export interface Plan {
  loads: Load[];
  left: { kind: number; count: number; reason: string }[];
}

export const volumeOf = ({ lengthMm, widthMm, heightMm }: Box) => lengthMm * widthMm * heightMm;
export const countOf = ({ along, across, layers }: Block) => along * across * layers;

export const roomIn = ({ lengthMm, widthMm, heightMm, clearanceMm }: Hold): Box => ({
  lengthMm: lengthMm - clearanceMm,
  widthMm: widthMm - clearanceMm,
  heightMm: heightMm - clearanceMm,
});

/** The corner of a block that is furthest from the front wall, the left side and the floor. */
export const farCorner = (block: Block) => ({
  x: block.x + block.along * block.lengthMm,
  y: block.y + block.across * block.widthMm,
  z: block.z + block.layers * block.heightMm,
});

/** The ways in which a carton may stand that fit inside and pass the door. */
export function turnsOf(
  { lengthMm, widthMm, heightMm, vertical }: Box & Pick<CartonKind, 'vertical'>,
  hold: Hold,
): Box[] {
  const room = roomIn(hold);
  const standing = {
    length: [widthMm, heightMm, lengthMm],
    width: [lengthMm, heightMm, widthMm],
    height: [lengthMm, widthMm, heightMm],
  } as const;
  const turns: Box[] = [];
  for (const side of vertical) {
    const [a, b, up] = standing[side];
    for (const [along, across] of [
      [a, b],
      [b, a],
    ] as const) {
      const fits =
        along <= room.lengthMm &&
        across <= Math.min(room.widthMm, hold.doorWidthMm) &&
        up <= Math.min(room.heightMm, hold.doorHeightMm);
      if (fits && !turns.some((turn) => turn.lengthMm === along && turn.widthMm === across))
        turns.push({ lengthMm: along, widthMm: across, heightMm: up });
    }
  }
  return turns;
}

/** Each carton of a block, row by row from the front, and each row from the floor up. */
export function cartonsOf(block: Block): (Box & { x: number; y: number; z: number })[] {
  const { lengthMm, widthMm, heightMm } = block;
  const cartons = [];
  for (let row = 0; row < block.along; row += 1)
    for (let layer = 0; layer < block.layers; layer += 1)
      for (let column = 0; column < block.across; column += 1)
        cartons.push({
          x: block.x + row * lengthMm,
          y: block.y + column * widthMm,
          z: block.z + layer * heightMm,
          lengthMm,
          widthMm,
          heightMm,
        });
  return cartons;
}
