import { formatFigure, formatMoney, formatNumber } from '@varia/core/formats/numbers.ts';
import { convert } from '@varia/core/pricing/exchange.ts';
import { piecesPerContainer } from '@varia/core/trade/containers.ts';
import { packingCosts, sumOf } from '@varia/core/trade/costs.ts';
import { packingTotals, type Packing } from '@varia/core/trade/packing.ts';
import type { Big } from 'big.js';
import { useContext } from 'react';
import { FigureColumns, Figures, type Figure } from './figures.tsx';
import { SavedTermsContext, useContainerSizes, usePackingTerms } from './use-packing-terms.ts';

export interface PricedPiece {
  netWeightKg: number | null;
  price: string | null;
  currency: string;
  cost: string | null;
  costCurrency: string;
}

/** What a packing comes to for one variation, in the currency of its price. */
export function PackingFigures({ packing, piece }: { packing: Packing; piece: PricedPiece }) {
  const [{ terms: tables }, containers] = [
    usePackingTerms(useContext(SavedTermsContext)),
    useContainerSizes(),
  ];
  const { price, currency, cost, costCurrency, netWeightKg } = piece;
  const pack = { ...piece, packing, quantity: packing.piecesPerCarton };
  const { cbm, grossWeightKg, cartons } = packingTotals([pack]);

  const money = (name: string, amount: Big | string, look?: 'sum'): Figure =>
    typeof amount === 'string'
      ? { name, value: amount, look: 'problem' }
      : { name, value: formatMoney(amount.toFixed(3), currency), look };
  const items = (tables ? packingCosts(pack, tables, currency) : []).map(({ name, amount }) => ({
    name,
    amount: typeof amount === 'string' ? amount : amount.div(pack.quantity),
  }));
  const perPiece = sumOf(items.map(({ amount }) => amount));
  const spent = sumOf([
    perPiece,
    cost === null
      ? 'The goods have no cost'
      : convert(cost, costCurrency, currency, tables?.currencies ?? []),
  ]);
  const margin = typeof spent === 'string' ? spent : price === null ? 'No price' : spent.neg().plus(price);
  const share =
    typeof margin !== 'string' && Number(price) > 0
      ? ` (${margin
          .div(price ?? 1)
          .times(100)
          .toFixed(1)} %)`
      : '';

  return (
    <FigureColumns>
      <Figures
        title={cartons > 1 ? `Its ${cartons} cartons` : 'A full carton'}
        figures={[
          { name: 'CBM', value: formatFigure(cbm, 3) },
          netWeightKg === null
            ? { name: 'Gross weight', value: 'No net weight', look: 'problem' }
            : { name: 'Gross weight', value: `${formatFigure(grossWeightKg, 2)} kg` },
          pack.quantity > 1 && { name: 'CBM a piece', value: formatFigure(cbm / pack.quantity, 3) },
        ]}
      />
      <Figures
        title="Pieces per container, estimated"
        figures={containers.map((container) => ({
          name: container.name,
          value: formatNumber(piecesPerContainer(pack, container)).replace(/^0$/, 'Does not fit'),
        }))}
      />
      {tables && (
        <Figures
          title="Per piece"
          figures={[
            ...items.map(({ name, amount }) => money(name, amount)),
            money('Packing cost', perPiece, 'sum'),
            money(`Margin left${share}`, margin, 'sum'),
          ]}
        />
      )}
    </FigureColumns>
  );
}
