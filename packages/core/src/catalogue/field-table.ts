import type * as v from 'valibot';
import { limits } from '../platform/limits.ts';
import { OptionalTextSchema, orNone, wholeNumber } from '../platform/validation/fields.ts';

/* How a field of a product or a variation is declared, and what is derived from a table of such declarations. */

interface Declaration<Schema extends v.GenericSchema = v.GenericSchema> {
  schema: Schema;
  /** What a new record starts with. */
  blank: v.InferOutput<Schema>;
  /** Its name in forms, in history and in messages. */
  label: string;
  /** Its column in a spreadsheet. A field that takes several columns, such as the packing, has none. */
  header?: string;
  /** How a spreadsheet's cell is read. Only a plain field has this. */
  cell?: PlainCell;
  /** It tells one record from another, so a copy does not take it over. */
  identifies?: boolean;
}

type Table = Record<string, Declaration>;

/** A code keeps its leading zeros, and is refused if a spreadsheet has turned it into a date or rounded it. */
const plainSchemas = {
  text: OptionalTextSchema,
  code: OptionalTextSchema,
  count: orNone(wholeNumber(1, limits.quantity)),
};
export type PlainCell = keyof typeof plainSchemas;

export const holdsNumber = ({ cell }: { cell: PlainCell }) => cell === 'count';

/** A field whose storage and cells need code of their own, such as a price or a list of tags. */
export function field<Schema extends v.GenericSchema, const Names extends { label: string; header?: string }>(
  schema: Schema,
  blank: v.InferOutput<Schema>,
  names: Names,
) {
  return { schema, blank, ...names };
}

/** An optional value in one database column and one cell. Its form, history, export and import need no other code. */
export function plainField<Cell extends PlainCell, const Header extends string>(
  cell: Cell,
  header: Header,
  more: { label?: string; identifies?: boolean; schema?: (typeof plainSchemas)[Cell] } = {},
) {
  const { label = header, identifies = false, schema = plainSchemas[cell] } = more;
  return { schema, blank: null, label, header, cell, identifies };
}

/** One property of each declaration, by the name of its field. */
export function eachOf<Fields extends Table, Key extends keyof Declaration>(table: Fields, key: Key) {
  const entries = Object.entries(table).map(([name, declaration]) => [name, declaration[key]]);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `fromEntries` forgets which key has which type
  return Object.fromEntries(entries) as { [Name in keyof Fields]: Fields[Name][Key] };
}

export type PlainName<Fields extends Table> = {
  [Name in keyof Fields & string]: Fields[Name] extends { cell: PlainCell } ? Name : never;
}[keyof Fields & string];

export function plainNames<Fields extends Table>(table: Fields): PlainName<Fields>[] {
  return Object.keys(table).filter((name): name is PlainName<Fields> => table[name]?.cell !== undefined);
}

type HeaderOf<Declared> = Declared extends { header: infer Header } ? Header : never;

export function headersOf<Fields extends Table>(table: Fields) {
  const headers = Object.values(table).flatMap(({ header }) => header ?? []);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `values` forgets the headers' own types
  return headers as HeaderOf<Fields[keyof Fields]>[];
}

/** These fields of a record. Where `over` has a value for one, that value is taken instead. */
export function pickFields<Values, Name extends keyof Values>(
  names: readonly Name[],
  record: Values,
  over: { [Each in Name]?: Values[Each] } = {},
): Pick<Values, Name> {
  const picked: Partial<Pick<Values, Name>> = {};
  for (const name of names) picked[name] = over[name] ?? record[name];
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the loop has set every name
  return picked as Pick<Values, Name>;
}
