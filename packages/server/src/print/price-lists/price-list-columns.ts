import type { Size } from '@varia/core/catalogue/variation.ts';
import { decimalsFor } from '@varia/core/formats/numbers.ts';
import type { Wording } from '@varia/core/print/words.ts';
import { piecesPerContainer, type ContainerSize } from '@varia/core/trade/containers.ts';
import { packingTotals } from '@varia/core/trade/packing.ts';
import type { OfferedProduct, OfferedVariation } from '../../pricing/offer/load-offer.ts';
import { perUnit } from '../catalogues/figures.ts';

export interface PriceColumn {
  title: string;
  width: number;
  /** Only a column of numbers has these. */
  decimals?: (variation: OfferedVariation, value: number) => number;
  cell: (variation: OfferedVariation, product: OfferedProduct) => string | number | null | undefined;
}

const sides = ({ lengthCm, widthCm, heightCm }: Size) => `${lengthCm} × ${widthCm} × ${heightCm}`;

/** One full carton, or all the cartons of one piece. */
const packOf = ({ packing, netWeightKg }: OfferedVariation) =>
  packing && packingTotals([{ packing, netWeightKg, quantity: packing.piecesPerCarton }]);

export function priceColumns(
  say: Wording,
  containers: readonly ContainerSize[],
  terms: { trade: string; validUntil: string },
): PriceColumn[] {
  const figure = (title: string, decimals: number, cell: PriceColumn['cell']): PriceColumn => ({
    title,
    width: 14,
    decimals: (_, value) => decimalsFor([value], decimals),
    cell,
  });
  return [
    { title: say('photo'), width: 13, cell: () => null },
    { title: say('sku'), width: 24, cell: ({ sku }) => sku },
    { title: say('name'), width: 26, cell: (_, { name }) => name },
    { title: say('material'), width: 16, cell: (_, { materials }) => materials.join(', ') },
    { title: `${say('size')}, cm`, width: 17, cell: ({ size }) => size && sides(size) },
    {
      title: say('options'),
      width: 26,
      cell: ({ options }) =>
        Object.entries(options)
          .map(([type, value]) => `${type}: ${value}`)
          .join('\n'),
    },
    figure(say('minimumOrder'), 0, ({ minimumOrderQuantity }) => minimumOrderQuantity),
    figure(say('piecesPerCarton'), 0, ({ packing }) => packing?.piecesPerCarton),
    {
      title: `${say('carton')}, cm`,
      width: 17,
      cell: ({ packing }) => packing?.cartons.map(sides).join('\n'),
    },
    figure(`CBM / ${say('carton')}`, 3, (variation) => packOf(variation)?.cbm),
    figure(`${say('netWeight')}, kg / ${say('pieces')}`, 2, ({ netWeightKg }) => netWeightKg),
    figure(`${say('grossWeight')}, kg / ${say('carton')}`, 2, (variation) =>
      variation.netWeightKg === null ? null : packOf(variation)?.grossWeightKg,
    ),
    ...containers.map((container) =>
      figure(
        `${say('pieces')} / ${container.name}`,
        0,
        (variation) => variation.packing && piecesPerContainer(variation, container),
      ),
    ),
    { title: say('hsCode'), width: 18, cell: (_, { hsCode }) => hsCode },
    {
      title: say('price'),
      width: 13,
      decimals: ({ price }) => price?.split('.')[1]?.length ?? 0,
      cell: ({ price }) => (price === null ? say('onRequest') : Number(price)),
    },
    {
      title: say('currency'),
      width: 10,
      cell: (variation) => variation.price && variation.currency + perUnit(variation),
    },
    { title: say('tradeTerm'), width: 17, cell: () => terms.trade },
    { title: say('validUntil'), width: 12, cell: () => terms.validUntil },
  ];
}
