/** SQLite has no booleans, so neither database gets them. */
export type Flag = 0 | 1;
/** Whole millionths of the unit: of the currency, of a centimetre, of a kilogram. */
export type Millionths = number;
/** ISO 8601 in UTC, which sorts as text. */
export type Timestamp = string;

/** JSON that is long and only ever read whole, gzipped and in base 64, so that a backup can hold it as text. */
export type Packed = string;

/** The tables of records other than products. Logs and filters store these names. */
export type RecordTable =
  | 'category'
  | 'material'
  | 'tag'
  | 'unit'
  | 'segment'
  | 'source'
  | 'supplier'
  | 'template'
  | 'variationType'
  | 'currency'
  | 'language'
  | 'customer'
  | 'cartonType'
  | 'partialCost'
  | 'packingStyle'
  | 'containerType'
  | 'bundle'
  | 'packingList'
  | 'savedOrder'
  | 'linkGroup'
  | 'productFile'
  | 'catalogue';
