import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import { fold } from '@varia/core/platform/search/fold.ts';

/* Words that cells hold in place of a value of Varia's. */

/** An unlisted product is for sale, only hidden from the shop's own search. To a shop, 2 is pending or disabled. */
const STATUSES: [ProductStatus, RegExp][] = [
  [
    'active',
    /^(active|unlisted|publish(ed)?|enabled|live|online|visible|available|(in|out of) stock|true|yes|y|1(\.0)?|aktiv|actif|activo|dang ban|在售|上架)$/,
  ],
  [
    'draft',
    /^(draft|proposed|pending|rejected|private|hidden|unpublished|inactive|not[ -]active|disabled|offline|false|no|n|('?-1|[02])(\.0)?|entwurf|inaktiv|brouillon|borrador|inactivo|nhap|草稿|下架)$/,
  ],
  ['archived', /^(archived|discontinued|obsolete|archiviert|archive|archivado|ngung (ban|kinh doanh)|停产)$/],
];

export const statusNamed = (text: string) => STATUSES.find(([, words]) => words.test(fold(text)))?.[0];

/** Under a header such as `Discontinued`, Yes is the status that the header names, and No is active. */
export function statusUnder(header: string, text: string): ProductStatus | undefined {
  const status = statusNamed(text);
  const ofHeader = statusNamed(header.replace(/^is[ _]|\?$/gi, ''));
  const isAnswer = /^(yes|y|true|1|no|n|false|0)$/i.test(text);
  if (!isAnswer || !ofHeader || ofHeader === 'active') return status;
  return status === 'active' ? ofHeader : 'active';
}

/** What a price list says where it has no number. */
export const meansNoNumber = (text: string) =>
  /^([-–—/?]+|n\/?a|n\.a\.?|none|nil|tb[adc]|p\.?o\.?[ar]\.?|(price )?(up)?on (request|application)|call( us)?|ask|auf anfrage|a\. ?a\.|sur demande|(a )?consultar|lien he|面议|待定|无)$/.test(
    fold(text),
  );

export type RowKind = 'single' | 'parent' | 'child' | 'group' | 'image';

const KINDS: [RowKind, RegExp][] = [
  ['child', /^(\w+_)?(variation|variant)$|^(child|sku)$/],
  ['parent', /^(variable([-_]\w+)?|configurable|parent|master)$/],
  ['group', /^grouped$/],
  ['image', /^(image|media|video)$/],
  ['single', /^(simple|product|external|virtual|downloadable|subscription|bundle|composite|booking)$/],
];

/** What a row is, by a shop's word for its type. WooCommerce lists several words, as in `variation, virtual`. */
export function rowKindOf(text: string): RowKind | undefined {
  const words = text.toLowerCase().split(/ ?, ?/);
  return KINDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];
}
