import { fold } from '@varia/core/search/fold.ts';
import { measureOf, units, type Field } from '@varia/core/spreadsheets/fields.ts';
import { isCurrencyCode } from '../../catalogue/stored/iso-currencies.ts';

const UNIT_SPELLINGS: Record<string, string> = {
  cms: 'cm',
  inch: 'in',
  inches: 'in',
  '"': 'in',
  gr: 'g',
  gram: 'g',
  grams: 'g',
  kgs: 'kg',
  kilo: 'kg',
  lbs: 'lb',
  pounds: 'lb',
  ounces: 'oz',
};

/** `kg` for `KGS`, if it is a unit of this field. */
export function unitNamed(word: string, field: string): string | undefined {
  const [measure, unit] = [measureOf(field), UNIT_SPELLINGS[word.toLowerCase()] ?? word.toLowerCase()];
  return measure && Object.hasOwn(units[measure], unit) ? unit : undefined;
}

const CARTON = '(?:master |outer |export )?(?:cartons?|ctns?|box|case|package|packing|karton)';
const ITEM = '(?:(?:product|item|unit|article) )?';
const NUMBER = '(?:no|nr|number|num|code|id|ref)';
const SIZE =
  '(?:size|dimensions?|dims?|meas|measurements?|masse|abmessungen)(?: l ?x? ?[wd] ?x? ?h| w ?x? ?d ?x? ?h)?';
const NET = '(?:n ?w|net|net (?:weight|wt)|nettogewicht)';
const GROSS = '(?:g ?w|gross|gross (?:weight|wt)|bruttogewicht)';
const ofCarton = (what: string) => `${CARTON} ${what}|${what} (?:per |of )?${CARTON}`;

/** Tried in order against a header's words, without accents, punctuation or its unit. */
const aliases: [Field | 'Option', string][] = [
  [
    'Supplier item number',
    `(?:supplier|vendor|factory|manufacturer|mfr)(?: s)?(?: item| part)? (?:${NUMBER}|sku)|mpn`,
  ],
  ['Product code', '(?:parent|style|family|model)(?: (?:no|number|code|sku))?'],
  [
    'SKU',
    `(?:item|art|article|artikel|part|product|stock|ref|cat|variant) ?(?:${NUMBER}|nummer|sku)|code|ref|reference|ma (?:hang|san pham)|货号`,
  ],
  ['Barcode', '(?:ean|upc|gtin|isbn) ?(?:13|code)?|bar code'],
  [
    'Product name',
    `${ITEM}(?:name|title)|product|item|article|bezeichnung|produktname|artikelname|nom|designation|nombre|ten (?:hang|san pham)|品名`,
  ],
  ['Description', `${ITEM}(?:long )?(?:description|desc|details)|beschreibung|descripcion|mo ta`],
  ['Category', `${ITEM}(?:category|categories|group|type)|kategorie|warengruppe|categorie|categoria`],
  ['Materials', '(?:main )?material|materiau|chat lieu'],
  ['Tags', 'tag|keywords'],
  ['Unit', '(?:base|sales) unit|uom|unit of measure|einheit'],
  ['HS code', 'hs|hts(?: code)?|hsn(?: code)?|tariff (?:code|number)|zolltarifnummer'],
  ['Country of origin', 'origin|made in|coo|ursprungsland'],
  ['Minimum order', 'moq|min(?:imum)? (?:order )?(?:qty|quantity)|min order|mindestmenge'],
  ['Currency', 'curr|ccy|wahrung|devise'],
  ['Cost', '(?:unit )?cost(?: price)?|(?:purchase|buying) price|ek|einkaufspreis'],
  [
    'Price',
    '.*\\bprice\\b.*|(?:vk|verkaufs|listen|stuck)?preis|vk|prix.*|precio.*|prezzo|(?:don )?gia|fob.*|exw|msrp|rrp|单价|价格',
  ],
  [
    'Pieces per carton',
    `(?:pcs?|pieces|qty|quantity|units?) (?:per |in )?${CARTON}|${CARTON} (?:qty|quantity|pack)|vpe`,
  ],
  ['Carton size', ofCarton(SIZE)],
  ['Carton length', `${CARTON}(?: ${SIZE})? (?:l|length)`],
  ['Carton width', `${CARTON}(?: ${SIZE})? (?:w|width|d|depth)`],
  ['Carton height', `${CARTON}(?: ${SIZE})? (?:h|height)`],
  ['Carton net weight', ofCarton(`(?:weight )?${NET}`)],
  ['Carton gross weight', `${ofCarton(`(?:weight )?${GROSS}`)}|(?:weight )?${GROSS}`],
  ['Carton tare', 'tare(?: weight)?'],
  [
    'Net weight',
    `${ITEM}(?:(?:weight )?${NET}|weight|wt|gewicht|poids|peso)(?: (?:per )?(?:pc|piece|unit))?`,
  ],
  ['Size', ITEM + SIZE],
  ['Length', `${ITEM}(?:${SIZE} )?(?:l|length|lange|d|depth|tiefe)`],
  ['Width', `${ITEM}(?:${SIZE} )?(?:w|width|breite)`],
  ['Height', `${ITEM}(?:${SIZE} )?(?:h|height|hohe)`],
  ['Option', 'colou?r|finish|fabric|farbe|couleur|grosse|taille|mau(?: sac)?'],
];
const patterns = aliases.map(([field, pattern]) => ({ field, pattern: new RegExp(`^(?:${pattern})$`) }));
const CURRENCY_WORDS = new Map(
  Object.entries({
    '€': 'EUR',
    euro: 'EUR',
    euros: 'EUR',
    '£': 'GBP',
    '₫': 'VND',
    đ: 'VND',
    vnđ: 'VND',
    '₹': 'INR',
    us$: 'USD',
    rmb: 'CNY',
    yuan: 'CNY',
    元: 'CNY',
    yen: 'JPY',
    円: 'JPY',
  }),
);
/** These are everyday words as well, so they count in capitals only. */
const isCode = (word: string) =>
  isCurrencyCode(/^(all|top|cup|pen|try|gel|mad|bob|mop|sos|rub)$/i.test(word) ? word : word.toUpperCase());

/** The one currency that a word or sign can mean. */
export const currencyNamed = (word: string) =>
  CURRENCY_WORDS.get(word.toLowerCase()) ?? (isCode(word) ? word.toUpperCase() : undefined);

/** What a header that is not one of ours most likely means. */
export function guessTarget(header: string): { field: Field | 'Option'; unit?: string } | undefined {
  const words =
    fold(header)
      .replaceAll('#', ' no')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const currency = header
    .match(/US\$|\p{L}+|\p{Sc}/gu)
    ?.map(currencyNamed)
    .find(Boolean);
  const bare = currency ? words.filter((word) => currencyNamed(word) !== currency && word !== 'in') : words;
  for (const { field, pattern } of patterns) {
    if (pattern.test(bare.join(' ')))
      return { field, unit: field === 'Price' || field === 'Cost' ? currency : undefined };
    const at = bare.findLastIndex((word) => unitNamed(word, field) ?? word === 'pcs');
    if (at >= 0 && pattern.test(bare.toSpliced(at, 1).join(' ').replace(/ in$/, '')))
      return { field, unit: unitNamed(bare[at] ?? '', field) };
  }
  return undefined;
}
