import * as v from 'valibot';
import { packingTotals, type Carton, type Goods, type PackingTotals } from './packing.ts';

export const ContainerSizeSchema = v.object({
  name: v.string(),
  lengthMm: v.number(),
  doorWidthMm: v.number(),
  doorHeightMm: v.number(),
  payloadKg: v.number(),
  /** What goes in in practice, which is less than its inside. */
  loadableCbm: v.number(),
});
export type ContainerSize = v.InferOutput<typeof ContainerSizeSchema>;

type Load = Pick<PackingTotals, 'cbm' | 'grossWeightKg'>;

/** An estimate from volume and weight alone: it stacks no cartons. Shares are of one container. */
export function fillOf({ cbm, grossWeightKg }: Load, { loadableCbm, payloadKg }: ContainerSize) {
  const [byVolume, byWeight] = [cbm / loadableCbm, grossWeightKg / payloadKg];
  return { byVolume, byWeight, needed: Math.ceil(Number(Math.max(byVolume, byWeight).toPrecision(12))) };
}

/** Of the types that every carton goes into, the smallest of those that need the fewest. */
export function bestFit(goods: readonly Goods[], containers: readonly ContainerSize[]) {
  const load = packingTotals(goods);
  return containers
    .filter((container) => goods.every((line) => goesIn(line, container)))
    .map((container) => ({ container, ...fillOf(load, container) }))
    .toSorted((a, b) => a.needed - b.needed || a.container.loadableCbm - b.container.loadableCbm)[0];
}

/** Whether none of its cartons is stopped by the door. */
export const goesIn = ({ packing }: Pick<Goods, 'packing'>, container: ContainerSize) =>
  packing?.cartons.every((carton) => passesDoor(carton, container)) ?? true;

/** Turned whichever way suits. */
function passesDoor(
  { lengthCm, widthCm, heightCm }: Carton,
  { lengthMm, doorWidthMm, doorHeightMm }: ContainerSize,
): boolean {
  const room = [lengthMm, doorWidthMm, doorHeightMm].toSorted((a, b) => a - b);
  return [lengthCm, widthCm, heightCm]
    .toSorted((a, b) => a - b)
    .every((side, index) => side * 10 <= (room[index] ?? 0) + 1e-9);
}

/** In full cartons. */
export function piecesPerContainer(
  { packing, netWeightKg }: Omit<Goods, 'quantity'>,
  container: ContainerSize,
): number {
  if (!packing || !goesIn({ packing }, container)) return 0;
  const { byVolume, byWeight } = fillOf(
    packingTotals([{ packing, netWeightKg, quantity: packing.piecesPerCarton }]),
    container,
  );
  return Math.floor(Number((1 / Math.max(byVolume, byWeight)).toPrecision(12))) * packing.piecesPerCarton;
}
