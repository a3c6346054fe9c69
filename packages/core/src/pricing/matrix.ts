import type { VariationOption, VariationType } from './variation.ts';

type Value = VariationType['values'][number];

export interface Matrix<Option> {
  columns: Value[];
  /** A cell is null where the product has no such variation. */
  rows: { values: Value[]; cells: (Option | null)[] }[];
}

/** The last type runs across. Each combination of the others that some variation has is a row. */
export function matrixOf<Option extends VariationOption>(
  types: readonly VariationType[],
  options: readonly Option[],
): Matrix<Option> {
  const used = new Set(options.flatMap(({ valueIds }) => valueIds));
  const columns = (types.at(-1)?.values ?? []).filter(({ id }) => used.has(id));

  function rowsOf(values: Value[], matching: readonly Option[]): Matrix<Option>['rows'] {
    const having = ({ id }: Value) => matching.filter(({ valueIds }) => valueIds.includes(id));
    if (matching.length === 0) return [];
    if (values.length === types.length - 1)
      return [{ values, cells: columns.map((column) => having(column)[0] ?? null) }];
    return (types[values.length]?.values ?? []).flatMap((value) => rowsOf([...values, value], having(value)));
  }
  return { columns, rows: rowsOf([], options) };
}
