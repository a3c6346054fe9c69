/* What a header, or a line above the table, says about the figures of a price: `per 100 pcs`, `(1.000đ)`, `in cents`. */

const PER = String.raw`(?:\b(?:per|pro|je|par|por|mỗi)\b|\/|每)\s*`;
const COUNT = new RegExp(
  String.raw`${PER}([1-9]\d{0,2}(?:[.,]\d{3})+|[1-9]\d*)(?!\d|[.,\/]\d|\s*(?:k?g|ml|l|m|cm|mm|lbs?|oz|ft)\b)(\s*\p{L})?`,
  'iu',
);

const COUNT_WORDS: [RegExp, number][] = (
  [
    ['dozen|doz|dz|dutzend|douzaine|docena|tá|打', 12],
    ['chục|十[个件只]', 10],
    ['hundred|trăm|百[个件只]', 100],
    ['gross', 144],
    ['thousand|tausend|(?:nghìn|ngàn) (?:cái|chiếc)|千[个件只]', 1000],
  ] as const
).map(([words, count]) => [new RegExp(`${PER}(?:${words})(?!\\p{Script=Latin})`, 'iu'), count]);

/** How many pieces a price is for, as `Price per 100 pcs` or `Price/dozen` says. */
export function piecesPricedIn(header: string): number | undefined {
  const text = header.normalize('NFKC');
  const [, digits = '', word] = COUNT.exec(text) ?? [];
  const count = Number(digits.replace(/\D/g, ''));
  // Without a word after it, the number in `Price 2025/26` is no count.
  if (count > 1 && (word !== undefined || /^10+$/.test(String(count))) && !/\d\s*\/\s*\d/.test(text))
    return count;
  return COUNT_WORDS.find(([pattern]) => pattern.test(text))?.[1];
}

const SCALES: [RegExp, string][] = [
  [/(?<!\p{L})(triệu|millions?|mio)(?!\p{L})|百万/iu, '1000000'],
  [/万/u, '10000'],
  [
    /(?<![\d.,])(1[.,]?|['’])?000(?![\d.,]*\d)|(?<!\p{L})(nghìn|ngàn|thousands|tsd)(?!\p{L})|千[元円]/iu,
    '1000',
  ],
  [/\b(cents?|pence|paise)\b|\(分\)/i, '0.01'],
];

/** What one of its figures is worth in its currency: 1000 for `Đơn giá (1.000đ)`, and 0.01 for cents. */
export function scaleOf(header: string): string | undefined {
  // A number after "per" counts pieces, and one after "from" or "MOQ" is a quantity.
  const text = header
    .normalize('NFKC')
    .replace(new RegExp(`${PER}.*`, 'iu'), '')
    .replace(/(\b(from|ab|từ|moq|qty)\b|[>≥@])[^()]*|[\d.,]+\s*(\+|pcs|pieces|units|cái|[个件])/giu, '');
  return SCALES.find(([pattern]) => pattern.test(text))?.[1];
}

/** What a line above the table says that its amounts are in, as `Đơn vị tính: 1.000 VNĐ` does. */
export function statedUnit(lines: readonly string[]): string {
  const STATEMENT =
    /(?:đơn vị(?: tính)?|đvt|unit|currency|单位|币种)\s*[:：]\s*(.{1,24})|(?:prices?|amounts?|preise) (?:are )?in (.{1,24})/iu;
  return lines
    .flatMap((line) => STATEMENT.exec(line.normalize('NFKC'))?.slice(1).filter(Boolean) ?? [])
    .join(' ');
}
