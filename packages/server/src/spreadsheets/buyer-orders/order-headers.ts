import { unitMeant } from '@varia/core/platform/money/unit-words.ts';
import { inAllLanguages } from '@varia/core/platform/papers/words.ts';
import { targetOf } from '@varia/core/spreadsheets/fields.ts';
import { guessTarget } from '../columns/aliases.ts';
import { type Guess, guessByWords, plainWords } from '../columns/plain-columns.ts';

/* What buyers call the columns of their orders. The headings of Varia's own price list are among them. */

const ofPapers = (...words: Parameters<typeof inAllLanguages>) =>
  inAllLanguages(...words)
    .map(plainWords)
    .join('|');

const NUMBER = '(?:no|nr|number|num|nummer|code|id|ref|sku)';
const ITEM = '(?:item|art|article|artikel|part|product|stock|catalog|catalogue|cat|material|model|style)';
const NUMBERED = `(?:${ITEM} ?${NUMBER}|sku|code|ref)`;
const QUANTITY =
  '(?:qty|qnty|quantity|quant|menge|anzahl|quantite|qte|cantidad|cant|quantita|qta|quantidade|qtd|aantal|so luong|sl|数量)';
const ORDERED = `(?:order|ordered|po|purchase) ${QUANTITY}|${QUANTITY} (?:ordered|to order|required|commandee|pedida|dat(?: hang)?)|bestellmenge|(?:订购|订货|订单|采购)数?量`;
const TOTAL = `(?:total|tong|ttl) ${QUANTITY}|${QUANTITY} (?:totale?|gesamt)|gesamtmenge|总数量?`;
const CARTON = '(?:cartons?|ctns?|case|box|karton|caja|thung|箱)';

const guessOrderColumn = guessByWords([
  [
    'SKU',
    `(?:supplier|vendor|seller|your|factory|manufacturer|mfr|mfg)(?: s)? ${NUMBERED}|lieferanten ?${NUMBERED}|供应商货号`,
  ],
  ['SKU', `(?:${ITEM} |variant |variation |lineitem )?sku(?: ${NUMBER})?`],
  [
    'SKU',
    `${ITEM} ?${NUMBER}|p ?n|ma (?:hang|sp|san pham)|code article|cod(?:igo|ice)(?: de)? (?:articulo|producto|articolo)|货号|料号|(?:产品|商品)编[号码]`,
  ],
  ['SKU', `${ofPapers('sku')}|code|codigo|codice|reference|referencia|model|style|型号|款号|编[号码]`],
  [
    'Their item number',
    `${ofPapers('buyerItem')}|(?:buyer|customer|client|cust|our|unsere)(?: s)? (?:${ITEM}(?: ?${NUMBER})?|sku|code)|kunden ?${NUMBERED}`,
  ],
  ['Barcode', '(?:ean|upc|gtin) ?(?:13|code)?|bar ?code|ma vach|条形?码'],
  ['Quantity', ORDERED],
  ['Quantity', TOTAL],
  ['Quantity', `${QUANTITY}|ordered`],
  ['Quantity', `(?:total )?(?:${ofPapers('pieces')}|pieces|units|stuck|stuckzahl)`],
  [
    'Cartons',
    `(?:(?:total|no|number|nb|nombre|numero)(?: of| de)? )?(?:${ofPapers('cartons')}|ctns|cases|cajas|colis)|(?:anzahl|so) (?:kartons|thung)|总箱数`,
  ],
  [
    'Pieces per carton',
    `(?:${QUANTITY}|${ofPapers('pieces')}|pc|pieces|units?|stuck|sets?|个|只) (?:per|pro|je|par|por) ${CARTON}|(?:case|carton) pack|pack size|vpe|装箱(?:数量?|量|率)|每箱数量`,
  ],
  [
    'Unit',
    `${ofPapers('unit')}|uom|u m|um|(?:order )?unit(?: of measure)?|me|mengeneinheit|dvt|don vi(?: tinh)?`,
  ],
  ['Currency', `${ofPapers('currency')}|curr|ccy|货币`],
  ['Break from', ofPapers('fromQuantity')],
  ['Note', 'notes?|remarks?|comments?|bemerkung(?:en)?|remarques?|observaciones|ghi chu|备注'],
]);

/** A slash before one carton means "per", which the header's words alone would not show. */
const withPer = (header: string) =>
  header.replace(/\s*\/\s*(?=(carton|ctn|case|box|karton|caja|thùng)\b|箱)/iu, ' per ');

/** `Qty (ctns)` and `Order qty in dozens` say what they count. One such as `Qty (bags)` is doubtful. */
function guessQuantity(header: string): Guess | undefined {
  const named = new Set<string>();
  const rest = header
    .normalize('NFKC')
    .replace(/\b(in|of|en) (?=\p{L})/giu, '')
    .replace(/(?<=.)(?<!\p{L}|per )\p{L}+/gu, (word) => {
      const unit = unitMeant(word);
      return unit ? (named.add(unit), '') : word;
    })
    .replace(/\(\W*\)/g, '');
  const found = guessOrderColumn(rest);
  if (found?.target !== 'Quantity') return undefined;
  const [unit, other] = named;
  const brackets = rest.match(/\([^()]*\)/g) ?? [];
  return {
    rank: found.rank,
    target: unit === 'cartons' ? 'Cartons' : targetOf('Quantity', unit),
    isDoubtful:
      found.isDoubtful === true ||
      other !== undefined ||
      brackets.some((each) => guessOrderColumn(each)?.target !== 'Quantity'),
  };
}

export function guessHeader(written: string): Guess | undefined {
  const header = withPer(written);
  // `Pcs/ctns` is what a carton holds, and `Qty/ctns` may be that or their number.
  if (/\/\s*(cartons|ctns)\b/i.test(header) && guessQuantity(header))
    return { target: 'Cartons', rank: 99, isDoubtful: true };
  const own = guessQuantity(header) ?? guessOrderColumn(header);
  if (own && !own.isDoubtful) return own;
  const { field } = guessTarget(header) ?? {};
  const isSum = /total|amount|betrag|gesamt|ext|list|retail|rrp|srp|总/i.test(header);
  if ((field === 'Price' || field === 'Cost' || /^(rate|einzelpreis|p\.?u\.?)$/i.test(header)) && !isSum)
    return { target: 'Price', rank: 0 };
  if (field === 'SKU' || /^(item|article|artikel|product)$/i.test(header))
    return { target: 'SKU', rank: field === 'SKU' ? 50 : 60 };
  const mayBeQuantity = new RegExp(`\\b${QUANTITY}\\b|^order$`).test(plainWords(written));
  return own ?? (mayBeQuantity ? { target: 'Quantity', rank: 99, isDoubtful: true } : undefined);
}
