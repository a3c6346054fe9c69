import type { Carton, Packing } from '@varia/core/catalogue/packing/packing.ts';
import type { Write } from '../platform/changes/store.ts';
import { addRecord } from '../platform/records/edit.ts';
import { cartonTypeLookup, packingStyleLookup, partialCostLookup } from '../trade/packing/lookups.ts';
import type { DemoProduct } from './demo-catalogue.ts';

const PADDING_CM = 4;
const BOARD_KG_PER_M2 = 0.7;

function carton(
  typeId: number,
  sides: [number, number, number],
  label = '',
  netShare: number | null = null,
): Carton {
  const [lengthCm = 0, widthCm = 0, heightCm = 0] = sides.map((side) => Math.round(side) + PADDING_CM);
  const area = (2 * (lengthCm + widthCm) * (widthCm + heightCm)) / 10_000;
  return {
    typeId,
    lengthCm,
    widthCm,
    heightCm,
    tareKg: Math.round(area * BOARD_KG_PER_M2 * 10) / 10,
    label,
    netShare,
  };
}

/** Adds the packing lookups, and returns how each of the demo's variations is packed. */
export async function addPackingLookups(write: Write) {
  const type = async (name: string, board: string, pricePerM2: string) =>
    (await addRecord(write, cartonTypeLookup, { name, board, pricePerM2 })).id;
  const light = await type('Single wall', '3-ply, B flute', '0.55');
  const heavy = await type('Double wall', '5-ply, BC flute', '0.80');
  const cost = async (name: string, basis: string, rate: string) =>
    (await addRecord(write, partialCostLookup, { name, basis, rate })).id;
  const label = await cost('Shipping label', 'carton', '0.06');
  const labour = await cost('Packing labour', 'cbm', '4.50');
  const foam = await cost('Foam wrap', 'piece', '0.35');
  const corners = await cost('Corner guards', 'carton', '0.90');
  const breakage = await cost('Breakage allowance', 'percent', '1.5');
  const style = async (name: string, ...partialCostIds: number[]) =>
    (await addRecord(write, packingStyleLookup, { name, partialCostIds })).id;
  const assembled = await style('Assembled', foam, corners, labour, label);
  const knockDown = await style('Knock-down', corners, labour, label);
  const nested = await style('Nested', foam, labour, label);
  const partitioned = await style('Partitioned', foam, breakage, labour, label);

  // Small things go by the dozen or half dozen, chairs in pairs, and dining tables in two parts. The mirrors are still to be measured.
  return (
    { category }: DemoProduct,
    { lengthCm: length, widthCm: width, heightCm: height }: DemoProduct['variations'][number],
  ): Packing | undefined => {
    const litres = (length * width * height) / 1000;
    if (category[1] === 'Mirrors') return undefined;
    if (category[1] === 'Fabrics')
      return { styleId: knockDown, piecesPerCarton: 50, cartons: [carton(light, [width, 32, 32])] };
    if (category[1] === 'Dining tables')
      return {
        styleId: knockDown,
        piecesPerCarton: 1,
        cartons: [carton(heavy, [length, width, 8], 'Top', 70), carton(heavy, [height, 36, 30], 'Base', 30)],
      };
    if (litres < 35)
      return {
        styleId: partitioned,
        piecesPerCarton: litres < 10 ? 12 : 6,
        cartons: [carton(light, [length * 3, width * 2, height * (litres < 10 ? 2 : 1)])],
      };
    if (litres < 280)
      return {
        styleId: nested,
        piecesPerCarton: 2,
        cartons: [carton(heavy, [length, width * 1.2, height * 1.1])],
      };
    return { styleId: assembled, piecesPerCarton: 1, cartons: [carton(heavy, [length, width, height])] };
  };
}
