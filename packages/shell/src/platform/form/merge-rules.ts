/** Fields that mean something only together, such as an amount and its currency. They merge as one value. */
export interface Group<Value> {
  /** The first names the group. */
  fields: readonly [keyof Value & string, ...(keyof Value & string)[]];
  /** With this, they are one value only once somebody has changed the first, and otherwise merge one by one. */
  dependOnFirst?: boolean;
  /** The group in a few words, such as `200 EUR`. */
  describe?(value: Value): string;
  /** What somebody has entered, where the other fields only follow from other values. */
  entered?(value: Value): unknown;
  /** With this, they are one value only where both have changed what is entered. It makes mine fit to replace theirs. */
  overruling?(mine: Value, theirs: Value): Record<string, unknown>;
}

type RowOrWhole<Value> = Value extends readonly (infer Row)[] ? Row : Value;

/** How two people's changes to a record, or to the rows of one of its lists, are put together. */
export interface MergeRules<Value> {
  together?: readonly Group<Value>[];
  within?: { [Key in keyof Value]?: MergeRules<RowOrWhole<NonNullable<Value[Key]>>> };
  /** A row's identity, if that is not its `id` or `key`. */
  idOf?(row: Value): string;
  /** Rows that share this, such as the parts of a split line, merge as one value. */
  familyOf?(row: Value): string;
  /** A row in a few words, such as `10 × CH-OAK`. */
  describe?(row: Value): string;
}
