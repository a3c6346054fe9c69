import { PackingFieldsSchema } from '@varia/core/packing/packing-fields.ts';
import type { Packing } from '@varia/core/packing/packing.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { validate } from '@varia/core/validation/rules.ts';
import type { Queries } from '../../../db/dialect.ts';
import { given } from '../../../db/rows.ts';
import type { Problems } from '../problems.ts';
import type { VariationRow } from '../rows.ts';

const columns = new Map(
  Object.entries({
    lengthCm: 'length (cm)',
    widthCm: 'width (cm)',
    heightCm: 'height (cm)',
    tareKg: 'tare (kg)',
    netShare: 'net share',
    label: 'label',
  }),
);

async function idsByName(queries: Queries, table: 'cartonType' | 'packingStyle') {
  const rows = await queries.selectFrom(table).select(['nameKey', 'id']).execute();
  return new Map(rows.map((row) => [row.nameKey, row.id]));
}

/** Styles and carton types carry costs, so a file can name them but not add them. */
export const loadPackingNames = async (queries: Queries) => ({
  'Packing style': await idsByName(queries, 'packingStyle'),
  'Carton type': await idsByName(queries, 'cartonType'),
});

/** The file's cells over the stored packing. What is still missing then is an error, but for a tare. */
export function planPacking(
  { row, packing }: VariationRow,
  stored: Packing | null,
  names: Awaited<ReturnType<typeof loadPackingNames>>,
  problems: Problems,
): Packing | null {
  if (!packing) return stored;
  function idOf(column: keyof typeof names, name: string | undefined) {
    const id = name === undefined ? undefined : names[column].get(nameKey(name));
    if (name !== undefined && id === undefined)
      problems.errors.push({
        code: 'bad_packing',
        row,
        column,
        message: `There is no ${column.toLowerCase()} "${name}". Add it under Packing set-up first.`,
      });
    return id;
  }
  const own = packing.cartons.map(({ typeName, ...carton }) =>
    given({ typeId: idOf('Carton type', typeName), ...carton }),
  );
  const cartons = Array.from(
    { length: Math.max(1, packing.cartons.length, stored?.cartons.length ?? 0) },
    (_, index) => ({ ...stored?.cartons[index], ...own[index] }),
  );
  const result = validate(PackingFieldsSchema, {
    styleId: packing.styleId ?? idOf('Packing style', packing.styleName) ?? stored?.styleId,
    piecesPerCarton: packing.piecesPerCarton ?? (cartons.length > 1 ? 1 : stored?.piecesPerCarton),
    cartons: cartons.map((carton) => ({ tareKg: 0, ...carton })),
  });
  if (result.valid) {
    if (cartons.some(({ tareKg }) => tareKg === undefined))
      problems.warnings.push({
        code: 'no_tare',
        row,
        column: 'Carton tare (kg)',
        message: 'A carton has no tare, so it is taken as 0.',
      });
    return result.value;
  }
  for (const [path, error] of Object.entries(result.errors)) {
    const [field, index = '0', measure = 'netShare'] = path.split('.');
    const column =
      field === 'piecesPerCarton'
        ? 'Pieces per carton'
        : `Carton ${index === '0' ? '' : `${Number(index) + 1} `}${columns.get(measure)}`;
    problems.errors.push({
      code: 'bad_packing',
      row,
      column,
      message: error === 'Field is required' ? 'The row has some packing data, but not this.' : `${error}.`,
    });
  }
  return stored;
}
