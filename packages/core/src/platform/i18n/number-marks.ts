/** What a language writes before the decimals, and between the thousands. */
export interface NumberMarks {
  decimal: '.' | ',';
  group: string;
}

export function numberMarksOf(language: string): NumberMarks {
  const parts = new Intl.NumberFormat(language).formatToParts(1_234_567.5);
  const markOf = (wanted: string) => parts.find(({ type }) => type === wanted)?.value ?? '';
  return { decimal: markOf('decimal') === ',' ? ',' : '.', group: markOf('group') };
}
