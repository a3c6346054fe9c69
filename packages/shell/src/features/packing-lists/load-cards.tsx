import { formatCount, formatMeasure, formatMoney } from '@varia/core/formats/numbers.ts';
import { fillOf, goesIn, type ContainerSize } from '@varia/core/packing/containers.ts';
import { packingCosts, sumOf, type CostItem, type CostTables } from '@varia/core/packing/costs.ts';
import { chargeableKg } from '@varia/core/packing/packing-list.ts';
import type { PackingTotals } from '@varia/core/packing/packing.ts';
import { Card, Note } from '../../resource/form/layout.tsx';
import { useBaseCurrency } from '../../resource/server-data.ts';
import { Figures } from '../packing/figures.tsx';
import { useContainerSizes, useCostTables } from '../packing/use-cost-tables.ts';
import type { ReadLine } from './lines.ts';
import styles from './packing-list.module.css';

export function Gauge({ totals, container }: { totals: PackingTotals; container: ContainerSize }) {
  const { byVolume, byWeight } = fillOf(totals, container);
  return (
    <div className={styles.gauge}>
      {(
        [
          ['volume', byVolume],
          ['weight', byWeight],
        ] as const
      ).map(([name, share]) => (
        <div key={name} data-over={share > 1}>
          <progress aria-hidden="true" value={share} />{' '}
          <span>
            {formatMeasure(share * 100, 0)} % by {name}
          </span>
        </div>
      ))}
    </div>
  );
}

export function FillCard({ totals, lines }: { totals: PackingTotals; lines: ReadLine[] }) {
  return (
    <Card title="Container fill">
      <ul className={styles.fills}>
        {useContainerSizes().map((container) => {
          const tooLarge = [
            ...new Set(lines.filter((line) => !goesIn(line, container)).map(({ draft }) => draft.sku)),
          ];
          return (
            <li key={container.name}>
              <strong>{container.name}</strong> <Gauge totals={totals} container={container} />{' '}
              <span>{fillOf(totals, container).needed} needed</span>
              {tooLarge.length > 0 && (
                <p className={styles.flag}>Will not pass its door: {tooLarge.join(', ')}</p>
              )}
            </li>
          );
        })}
      </ul>
      <Note>
        An estimate from volume and weight: it stacks no cartons.
        {totals.incomplete > 0 &&
          ` It leaves out what is not known of ${formatCount(totals.incomplete, 'line')}.`}
      </Note>
    </Card>
  );
}

const costs = new WeakMap<ReadLine, { tables: CostTables; currency: string; amount: CostItem['amount'] }>();

function costOf(line: ReadLine, tables: CostTables, currency: string): CostItem['amount'] {
  const known = costs.get(line);
  if (known?.tables === tables && known.currency === currency) return known.amount;
  const amount = line.problem
    ? 'No valid quantity'
    : sumOf(packingCosts(line, tables, currency).map((item) => item.amount));
  costs.set(line, { tables, currency, amount });
  return amount;
}

export function FreightCard({ totals, lines }: { totals: PackingTotals; lines: ReadLine[] }) {
  const [tables, currency] = [useCostTables(), useBaseCurrency()];
  const { air, courier, sea } = chargeableKg(totals);
  const amounts =
    tables && currency
      ? lines.map((line) => ({ sku: line.draft.sku, amount: costOf(line, tables, currency) }))
      : [];
  const unknown = amounts.filter(({ amount }) => typeof amount === 'string');
  const known = sumOf(amounts.flatMap(({ amount }) => (typeof amount === 'string' ? [] : amount)));
  const digits = tables?.currencies.find(({ code }) => code === currency)?.digits;
  const kg = (name: string, weight: number) => ({ name, value: `${formatMeasure(weight, 1)} kg` });
  return (
    <Card title="On screen only">
      <Figures
        title={`Chargeable weight${totals.incomplete > 0 ? ', incomplete' : ''}`}
        figures={[kg('By air', air), kg('By courier', courier), kg('By sea, LCL', sea)]}
      />
      <Figures
        title="Packing cost, at today’s rates"
        figures={[
          typeof known !== 'string' &&
            (unknown.length === 0 || unknown.length < amounts.length) && {
              name: unknown.length > 0 ? `Without ${formatCount(unknown.length, 'line')}` : 'Total',
              value: formatMoney(known.toFixed(digits), currency),
              look: 'sum',
            },
          ...unknown
            .slice(0, 3)
            .map(({ sku, amount }) => ({ name: sku, value: String(amount), look: 'problem' as const })),
        ]}
      />
    </Card>
  );
}
