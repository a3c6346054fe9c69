export interface Column {
  title: string;
  /** In characters. */
  width: number;
  /** Only a column of numbers has these. */
  decimals?: number;
}

export interface Row {
  /** A heading's first cell spans the table. */
  kind: 'line' | 'heading' | 'subtotal' | 'total';
  cells: (string | number | null)[];
}

/** A letterhead, some labelled fields and one table: what the workbook and the PDF are both made from. */
export interface TableDocument {
  title: string;
  number: string;
  company: { name: string; details: string };
  fields: { label: string; text: string }[];
  columns: Column[];
  rows: Row[];
  /** Under the table. */
  notes: string[];
}

/** A PNG. */
export interface Logo {
  content: Uint8Array;
  width: number;
  height: number;
}
