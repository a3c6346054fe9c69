import { decimalsProblem, type Counted } from '@varia/core/platform/money/quantities.ts';
import type { FieldErrors } from '@varia/core/platform/validation/rules.ts';
import type { Fraction } from '../../catalogue/lookups/units.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, fromJson, given } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { sql } from 'kysely';

interface Line extends Counted {
  id?: string;
  variationId?: string | null;
  sku: string;
  quantity: number;
  isCustom?: boolean;
  parts?: Line[];
}

const idOf = ({ id, variationId }: Line) => variationId ?? id ?? '';

/** What the catalogue counts these lines' variations in today. */
async function loadLineUnits(queries: Queries, lines: readonly Line[]) {
  const rows = await selectInBatches(lines.map(idOf), (ids) =>
    queries
      .selectFrom('variation')
      .innerJoin('product', 'product.id', 'productId')
      .innerJoin('unit', 'unit.id', 'unitId')
      .select(['variation.id', 'unitId', 'unit.name as unit', 'decimals as unitDecimals'])
      .where('variation.id', 'in', ids),
  );
  return byId(rows);
}

/**
 * Gives lines the catalogue's unit where they name none, and its decimals where they have the same unit.
 * A quantity that has more decimals than those is refused by name.
 */
export async function withUnits<Own extends Line>(
  queries: Queries,
  lines: readonly Own[],
  before: readonly Line[] = [],
): Promise<Own[]> {
  const units = await loadLineUnits(queries, lines);
  const stored = new Map(
    before.filter((line) => idOf(line) !== '' && !line.isCustom).map((line) => [idOf(line), line]),
  );
  const errors: FieldErrors = {};
  const completed = lines.map((line, index) => {
    const today = units.get(idOf(line));
    const unit = line.unit ?? today?.unit;
    const { unitDecimals = 0 } =
      (today?.unit === unit ? today : (stored.get(idOf(line)) ?? today)) ?? (line.parts ? {} : line);
    const problem = decimalsProblem(line.quantity, { unit, unitDecimals });
    if (problem) errors[`lines.${index}.quantity`] = problem;
    const completedLine = { ...line, ...given({ unit }), unitDecimals };
    if (unitDecimals === 0) Reflect.deleteProperty(completedLine, 'unitDecimals');
    return completedLine;
  });
  if (Object.keys(errors).length > 0) throw invalidInput(errors);
  return completed;
}

/** Word for word the condition of an index. */
const hasDecimals = sql<boolean>`snapshot like '%"unitDecimals"%'`;

/** The quantities with decimals that orders and packing lists hold of a unit. Archived ones are only read, and do not count. */
export async function fractionsInDocuments(queries: Queries, unitId: number): Promise<Fraction[]> {
  const ordered = await queries
    .selectFrom('orderLine')
    .innerJoin('savedOrder', 'savedOrder.id', 'orderId')
    .select(['name as holder', 'itemId as id', 'quantity', 'snapshot'])
    .where('status', '=', 'active')
    .where(hasDecimals)
    .execute();
  const packed = await queries
    .selectFrom('packingLine')
    .innerJoin('packingList', 'packingList.id', 'listId')
    .select(['name as holder', 'variationId', 'sku', 'quantity', 'snapshot'])
    .where('status', '=', 'active')
    .where(hasDecimals)
    .execute();
  const fractions = [...ordered, ...packed].flatMap(({ holder, snapshot, ...columns }) => {
    const line = { ...fromJson<Line>(snapshot ?? '{}'), ...columns };
    return (line.parts ?? [line])
      .filter(({ quantity }) => !Number.isInteger(quantity))
      .map((each) => ({ ...each, holder }));
  });
  const units = await loadLineUnits(queries, fractions);
  return fractions.filter((line) => units.get(idOf(line))?.unitId === unitId);
}
