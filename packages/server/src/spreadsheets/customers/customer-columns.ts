import { t } from '@varia/core/platform/i18n/translate.ts';
import { customerFields } from '@varia/core/spreadsheets/sheet-fields.ts';
import { guessByWords, type PlainColumns } from '../columns/plain-columns.ts';
import { headerKey } from '../tables/table.ts';

/* What ERPs, shops and people call the columns of a list of customers. */

const CUSTOMER = '(?:customer|client|account|buyer|debtor|kunden?|debitor|cliente)';
const NUMBER = '(?:no|nr|number|num|nummer|code|id|ref)';
const BILLING = '(?:(?:billing|bill to|invoice|default address|primary|main) )?';

const guessOthers = guessByWords([
  ['Code', `${CUSTOMER} ?${NUMBER}|code client|ma (?:kh|khach(?: hang)?)|客户(?:编[号码]|代码)`],
  ['Code', 'ref|reference|codigo|ma|编[号码]'],
  ['Name', 'display name'],
  ['ERP id', 'external id|erp (?:no|number|code)'],
  [
    'Name',
    `(?:${CUSTOMER}|company|business|firmen) ?name|${BILLING}company|firma|raison sociale|razon social|ten (?:kh|khach hang|cong ty)|(?:客户|公司)名称`,
  ],
  ['Name', `${CUSTOMER}|complete name|name 1|nom|nombre|societe|empresa|ten|khach hang|名称|客户`],
  [
    'Address',
    `${BILLING}(?:address|street|street address)(?: ?(?:line ?)?1)?|adresse|anschrift|strasse|direccion|dia chi|地址`,
  ],
  ['House number', 'house (?:no|number)|haus ?(?:nr|nummer)'],
  ['Address line 2', `${BILLING}(?:address|street)(?: line)? ?2|adresszusatz`],
  ['Postcode', `${BILLING}(?:zip|post|postal) ?(?:code)?|billing code|plz|code postal|cp|codigo postal|邮编`],
  ['City', `${BILLING}(?:city|town)|ort|stadt|ville|ciudad|thanh pho|城市`],
  ['Region', `${BILLING}(?:state|province|county)(?: code)?|bundesland|provincia|tinh|省`],
  ['Country', `${BILLING}country(?: code)?|land|pays|pais|quoc gia|国家`],
  [
    'Currency',
    `(?:billing |default )?currency(?: code)?|curr|ccy|wahrung|devise|moneda|loai tien|tien te|币种|货币`,
  ],
  ['Language', 'lang|language code|locale|sprache|langue|idioma|ngon ngu|语言'],
  ['Discount', 'discount(?: percent| rate)?|rabatt|remise|descuento|chiet khau|折扣率?'],
  ['Trade term', 'incoterms?|(?:trade|delivery) terms?|lieferbedingung(?:en)?|dieu kien giao hang|贸易条款'],
  ['Port', 'port of (?:discharge|destination)|hafen|cang|港口|目的港'],
  [
    'Payment terms',
    `(?:${CUSTOMER} )?payment terms?|terms|zahlungsbedingung(?:en)?|conditions de paiement|dieu khoan thanh toan|付款(?:条件|方式)`,
  ],
  [
    'Tax number',
    `(?:vat|tax)(?: reg| registration)?(?: ${NUMBER})?|ust ?id ?(?:nr)?|(?:n )?tva|nif|cif|mst|ma so thue|税号`,
  ],
  ['EORI number', `eori(?: ${NUMBER})?`],
  ['Status', '(?:is )?(?:active|archived|disabled|inactive)|trang thai|状态'],
  ['Contact name', 'contact(?: person)?|attn|attention|ansprechpartner|contacto|nguoi lien he|联系人'],
  ['Contact email', `(?:contact |main )?e ?mail(?: ?address| ?id)?|courriel|correo|邮箱`],
  [
    'Contact phone',
    '(?:contact |main )?(?:phone|telephone|tel)(?: no| number)?|telefono?|(?:so )?dien thoai|sdt|(?:联系)?电话',
  ],
  ['Contact phone', 'mobile(?: no| number)?|手机'],
]);

const own = new Map<string, string>(customerFields.map((field) => [headerKey(field), field]));

function fieldOf(target: string): string | undefined {
  const [, number, part] = /^contact([2-9]|[1-9]\d|100)(name|email|phone)$/.exec(headerKey(target)) ?? [];
  return number ? `Contact ${number} ${part}` : own.get(headerKey(target));
}

export const customerColumns: PlainColumns = {
  fieldOf,
  examples: 'Code, Name, Address, Contact email',
  guess(header) {
    const target = fieldOf(header);
    return target ? { target, rank: -1 } : guessOthers(header);
  },
  needs: [
    {
      fields: ['Name', 'Code', 'ERP id'],
      question: () => t('Which column holds the customer’s name?'),
      fits: () => true,
    },
  ],
};
