import { currencyNamed } from '@varia/core/platform/money/currency-signs.ts';
import { fold } from '@varia/core/platform/search/fold.ts';
import type { Field } from '@varia/core/spreadsheets/fields.ts';
import { unitNamed } from './signs.ts';

/* What other people call Varia's fields: in English, German, French, Spanish, Vietnamese and Chinese. */

const CARTON =
  '(?:master |outer |export )?(?:cartons?|ctns?|box|case|package|packing|karton|thung(?: carton)?)';
const ITEM = '(?:(?:product|item|unit|article) )?';
const PIECE = '(?:(?:product|item|unit|article|variant) )?';
const NUMBER = '(?:no|nr|number|num|code|id|ref)';
const GOODS = '(?:hang(?: hoa)?|san pham|sp)';
const SIDES = '(?: l ?x? ?[wd] ?x? ?h| w ?x? ?d ?x? ?h| d ?x? ?r ?x? ?c| 长 ?x? ?宽 ?x? ?高)?';
const SIZE = `(?:size|dimensions?|dims?|meas|measurements?|masse|abmessungen|quy cach|kich thuoc(?: ${GOODS})?)${SIDES}`;
const WEIGHT = '(?:trong luong|khoi luong|can nang|tl)';
const NET = `(?:n ?w|net|net (?:weight|wt)|nettogewicht|${WEIGHT} tinh|净重)`;
const GROSS = `(?:g ?w|gross|gross (?:weight|wt)|bruttogewicht|${WEIGHT} (?:ca bi|tong|gop)|tong ${WEIGHT}|毛重)`;
const OPTION = '(?:(?:product|variant|variation) )?(?:options?|attributes?|variants?|variations?)';
const ofCarton = (what: string) =>
  `${CARTON} ${what}|${what} (?:per |of )?${CARTON}|(?:每|外)?箱${what}|${what} 箱`;

/** `Option` is a column for one variation type, and `Variation name` one that names a variation in a single text. */
export type Guess = Field | 'Option' | 'Variation name' | 'Handle' | `Option ${number} ${'name' | 'value'}`;

/** Tried in order against a header's words, without accents, punctuation or its unit. */
const aliases: [Guess, string][] = [
  [
    'Supplier item number',
    `(?:supplier|vendor|factory|manufacturer|mfr)(?: s)?(?: item| part)? (?:${NUMBER}|sku)|mpn|ma (?:hang )?(?:ncc|nha cung cap)|(?:供应商|工厂)货号`,
  ],
  [
    'Parent',
    `parent(?: product| item)?(?: (?:${NUMBER}|sku))?|variant of|master (?:sku|code)|ma (?:${GOODS} )?cha|父 ?(?:sku|货号)`,
  ],
  ['Product code', '(?:style|family|model)(?: (?:no|number|code|sku))?|型号|款号'],
  ['Handle', `${ITEM}(?:url )?(?:handle|slug)(?: ?id)?|product url|item group id|group (?:id|code)`],
  ['Surcharge', 'surcharge|price (?:extra|adjustment|modifier)|extra price|aufpreis'],
  ['Pieces priced', 'pe|preiseinheit|price (?:unit|per|qty|quantity)|per'],
  ['Row type', '(?:row|field|record) ?type|type id'],
  ['List of variations', 'configurable variations'],
  [
    'Option names',
    `${OPTION} ?(?:groups|names)|${OPTION}(?: values)? attribute|attribute variant attributes`,
  ],
  [
    'Option values',
    `${OPTION} ?values(?: value)?|attribute value variant attributes|(?:variant |variation )?options`,
  ],
  ['Variation name', 'varia(?:nt|tion)(?: (?:name|title))?|phien ban|phan loai(?: hang)?'],
  [
    'SKU',
    `(?:item|art|article|artikel|part|product|stock|ref|cat|variant|variation) ?(?:${NUMBER}|nummer|sku)|sku ${NUMBER}|product code sku|code|(?:internal )?ref(?:erence|erencia)?|cod(?:igo|ice)?(?: de)?(?: (?:articulo|producto|produto|articolo))?|code (?:article|produit)|ma(?: (?:so|sku|${GOODS}))?|(?:产品|商品)?(?:货号|编号|编码)|料号`,
  ],
  [
    'Barcode',
    `${PIECE}(?:(?:ean|upc|gtin|isbn) ?(?:13|code)?|bar ?codes?)|codigo de barras|code barres?|ma vach|(?:商品)?条形?码`,
  ],
  [
    'Product name',
    `${ITEM}(?:name|title)|product service(?: name)?|product|item|article|bezeichnung|produktname|artikelname|nom|designation|nombre|producto|ten(?: ${GOODS})?|san pham|品名|(?:产品|商品|货品)?名称`,
  ],
  [
    'Description',
    `${ITEM}(?:long )?(?:description|desc|details)|beschreibung|descripcion|mo ta(?: ${GOODS})?|(?:产品|商品)?描述`,
  ],
  [
    'Status',
    `${ITEM}(?:status|state|online)|active status|(?:is )?(?:published|active|enabled|visible|discontinued|archived|obsolete|inactive|disabled|hidden)|statut|estado|trang thai|状态`,
  ],
  [
    'Category',
    `${ITEM}(?:category|categories|group|type)(?: name| path)?|kategorie|warengruppe|categorie|categoria|danh muc|(?:nhom|loai)(?: ${GOODS})?|(?:产品|商品)?(?:分类|类别)`,
  ],
  ['Materials', `(?:main |product |variant )?material|materiau|(?:chat|vat|nguyen) lieu|材质|材料`],
  ['Tags', `${ITEM}tags?|keywords`],
  ['Unit', '(?:base|sales) unit|uom|unit of measure|einheit|unidad|dvt|don vi(?: tinh)?|单位'],
  [
    'HS code',
    `${PIECE}hs(?: code)?|hts(?: code)?|hsn(?: code)?|tariff (?:code|number)|zolltarifnummer|ma hs|(?:海关|hs )编码`,
  ],
  ['Country of origin', `${PIECE}origin(?: country)?|made in|coo|ursprungsland|xuat xu|原?产地`],
  [
    'Minimum order',
    'moq|min(?:imum)? (?:order )?(?:qty|quantity)|min order|mindestmenge|(?:so luong|sl)(?: dat(?: hang)?)? toi thieu|(?:最[小低])?起订量',
  ],
  ['Currency', 'curr|ccy|wahrung|devise|moneda|(?:loai|don vi) tien|tien te|币种|货币'],
  [
    'Cost',
    `${PIECE}cost(?: price)?|(?:purchase|buying) price|ek|einkaufspreis|gia (?:von|nhap|mua)|成本价?|[进采][货购]?价`,
  ],
  [
    'Price',
    '.*\\bprice\\b.*|(?:vk|verkaufs|listen|stuck)?preis(?: (?:pro|je) .*)?|vk|prix.*|precio.*|prezzo|(?:don )?gia(?! (?:tri|cong)\\b)(?: .*)?|fob.*|exw|m?srp|rrp|uvp|wholesale|trade|retail|(?:\\S{0,4}单价|\\S{0,2}价格|售价|(?:批发|零售|出厂)价)(?: .*)?',
  ],
  [
    'Pieces per carton',
    `(?:pcs?|pieces|qty|quantity|units?|so luong|sl|cai|so cai) (?:per |in |moi )?${CARTON}|${CARTON} (?:qty|quantity|pack)|vpe|装箱(?:数量?|量|率)|每箱数量`,
  ],
  ['Carton size', `${ofCarton(SIZE)}|(?:外箱|纸箱)(?:尺寸|规格)${SIDES}|箱规${SIDES}`],
  ['Carton length', `${CARTON}(?: ${SIZE})? (?:l|length)|(?:chieu )?dai thung|外箱(?:尺寸 )?长度?`],
  ['Carton width', `${CARTON}(?: ${SIZE})? (?:w|width|d|depth)|(?:chieu )?rong thung|外箱(?:尺寸 )?宽度?`],
  ['Carton height', `${CARTON}(?: ${SIZE})? (?:h|height)|(?:chieu )?cao thung|外箱(?:尺寸 )?高度?`],
  ['Carton net weight', ofCarton(`(?:weight )?${NET}`)],
  ['Carton gross weight', `${ofCarton(`(?:weight )?${GROSS}`)}|(?:weight )?${GROSS}`],
  ['Carton tare', 'tare(?: weight)?'],
  [
    'Net weight',
    `${PIECE}(?:(?:weight )?${NET}|(?:package |shipping )?weight|wt|gewicht|poids|peso|${WEIGHT})(?: (?:per )?(?:pc|piece|unit|cai|${GOODS}))?|(?:产品|单个)?(?:重量|净重)|单重`,
  ],
  ['Size', `${PIECE}${SIZE}|(?:产品)?(?:尺寸|规格)${SIDES}`],
  ['Length', `${PIECE}(?:${SIZE} )?(?:l|length|lange|d|depth|tiefe|(?:chieu )?dai)|长度?`],
  ['Width', `${PIECE}(?:${SIZE} )?(?:w|width|breite|(?:chieu )?rong)|宽度?`],
  ['Height', `${PIECE}(?:${SIZE} )?(?:h|height|hohe|(?:chieu )?cao)|高度?`],
  ['Option', 'colou?r|finish|fabric|farbe|couleur|grosse|taille|talla|mau(?: sac)?|kich co|颜色|尺码'],
];
const patterns = aliases.map(([field, pattern]) => ({ field, pattern: new RegExp(`^(?:${pattern})$`) }));

/** `Option 1 name`, `Option Name 1`, `Variant Option 1 Value`, `productOptionDescription1`. */
const PAIR = new RegExp(
  `^${OPTION.replace(') )?', ') ?)?')} ?(?:(\\d\\d?) ?(name|values?)|(name|values?|description|option) ?(\\d\\d?))(?: s)?$`,
);

/** Chinese has no spaces, so a word also ends where the script changes. */
export const wordsOf = (header: string): string[] =>
  header
    .normalize('NFKC')
    .replaceAll('#', ' no')
    .match(/US\$|\p{Sc}|\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu) ?? [];

/** The unit or currency that a header names, if it is one for this field. */
export function unitIn(header: string, field: string): string | undefined {
  const words = wordsOf(header);
  if (field === 'Price' || field === 'Cost')
    return words.map((word) => currencyNamed(word.replace(/^[\d千万]+/, ''))).find(Boolean);
  // In "Length in cm" the unit is the last word that can be one.
  return words.map((word) => unitNamed(word, field)).findLast(Boolean);
}

function guessWhole(header: string): { field: Guess; unit?: string } | undefined {
  const currency = unitIn(header, 'Price');
  const words = wordsOf(header)
    .filter(
      (word) => !/\p{Sc}/u.test(word) && !(currency && (currencyNamed(word) === currency || word === 'in')),
    )
    .map(fold);
  const [, first, side, sideFirst, last] = PAIR.exec(words.join(' ')) ?? [];
  if (side ?? sideFirst)
    return { field: `Option ${Number(first ?? last)} ${(side ?? sideFirst) === 'name' ? 'name' : 'value'}` };
  for (const { field, pattern } of patterns) {
    if (pattern.test(words.join(' ')))
      return { field, unit: field === 'Price' || field === 'Cost' ? currency : undefined };
    const at = words.findLastIndex((word) => unitNamed(word, field) ?? /^(pcs|cai|个|件)$/.test(word));
    if (at >= 0 && pattern.test(words.toSpliced(at, 1).join(' ').replace(/ in$/, '')))
      return { field, unit: unitNamed(words[at] ?? '', field) };
  }
  return undefined;
}

/** The parts of a header that may be in two languages, without a unit in brackets. */
export const halvesOf = (header: string) =>
  header
    .normalize('NFKC')
    .replace(/\([^()]{1,5}\)/g, ' ')
    .split(/[/|\n()]|(?<=\p{Script=Han})\s*(?=[A-Za-z]{2})|(?<=[a-z.])\s*(?=\p{Script=Han})/u)
    .filter((part) => part.trim());

/** What a header that is not one of ours most likely means. One in two languages counts if both say the same. */
export function guessTarget(header: string): { field: Guess; unit?: string } | undefined {
  const whole = guessWhole(header);
  if (whole) return whole;
  const parts = halvesOf(header);
  const [field, other] = new Set(parts.map((part) => guessWhole(part)?.field));
  return field && parts.length === 2 && parts.every(guessWhole) && !other
    ? { field, unit: unitIn(header, field) }
    : undefined;
}
