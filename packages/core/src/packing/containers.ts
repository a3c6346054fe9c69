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

/** The smallest type of those that need the fewest. */
export function bestFit(load: Load, containers: readonly ContainerSize[]) {
  const fills = containers.map((container) => ({ container, ...fillOf(load, container) }));
  return fills.toSorted(
    (a, b) => a.needed - b.needed || a.container.loadableCbm - b.container.loadableCbm,
  )[0];
}

/** Turned whichever way suits. */
export function passesDoor(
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
  if (!packing?.cartons.every((carton) => passesDoor(carton, container))) return 0;
  const { byVolume, byWeight } = fillOf(
    packingTotals([{ packing, netWeightKg, quantity: packing.piecesPerCarton }]),
    container,
  );
  return Math.floor(Number((1 / Math.max(byVolume, byWeight)).toPrecision(12))) * packing.piecesPerCarton;
}
