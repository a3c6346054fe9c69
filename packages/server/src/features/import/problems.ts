/** Rows count as a spreadsheet shows them. A problem with the whole file has neither row nor column. */
export interface Problem {
  code: string;
  row?: number;
  column?: string;
  message: string;
}

/** One error stops the whole import, but every step goes on looking for the others. */
export interface Problems {
  warnings: Problem[];
  errors: Problem[];
}

export function describeProblem({ row, column, message }: Problem): string {
  if (row === undefined) return message;
  return `Row ${row}${column === undefined ? '' : `, column "${column}"`}: ${message}`;
}
