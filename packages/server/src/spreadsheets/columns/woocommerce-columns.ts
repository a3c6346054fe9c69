import { fold } from '@varia/core/platform/search/fold.ts';
import { targetOf, type Field } from '@varia/core/spreadsheets/fields.ts';
import { looksNumeric, type Table } from '../tables/table.ts';
import { unitIn } from './aliases.ts';
import { namesOtherRows, withField, type Column } from './column.ts';
import { rowKindOf } from './words.ts';

/* WooCommerce translates its headers, but neither its types nor the order of its columns. */

/** In English, French, German, Spanish, Italian, Portuguese and Dutch, without accents, spaces or punctuation. */
const HEADERS: [Field, string][] = [
  ['Row ID', 'id'],
  ['Row type', 'type|typ|tipo|soort'],
  ['SKU', 'sku|ugs|artikelnummer|artikelnr|cod|ref'],
  ['Barcode', 'gtin.*'],
  ['Product name', 'name|nom|nombre|nome|naam'],
  ['Status', 'published|publie|veroffentlicht|publicado|pubblicato|gepubliceerd'],
  [
    'Short description',
    'shortdescription|descriptioncourte|kurzbeschreibung|descripcioncorta|brevedescrizione|descrizionebreve|descricao(curta|breve)|brevedescricao|korte(be|om)schrijving',
  ],
  ['Description', 'description|beschreibung|descripcion|descrizione|descricao|(be|om)schrijving'],
  [
    'Price',
    'regularprice|(tarif|prix)regulier|(regularer|normaler)preis|precio(normal|regular)|prezzo(dilistino|normale)|preco(normal|regular)?|(reguliere|normale)prijs',
  ],
  [
    'Cost',
    'costofgoods|coutdes(marchandises|biens)(vendue?s)?|warenkosten|costed?e?los(bienes|productos)|costo(dellemerci|deibeni)|precodecusto|custo(das|de)mercadorias|kostenvangoederen',
  ],
  ['Category', 'categories|kategorien|categorias|categorie|categorieen'],
  ['Tags', 'tags?|etiquettes|schlagworter|etiquetas'],
  ['Images', 'images|bilder|imagenes|immagin[ei]|imagens|afbeeldingen'],
  ['Parent', 'parent|ubergeordnetesprodukt|superior|principal|genitore|ascendente|pai|hoofd|bovenliggend'],
  ['Net weight', '(weight|poids|gewicht|peso)(kg|g|lbs?|oz)'],
  ['Length', '(length|longueur|lange|longitud|lunghezza|comprimento|lengte)(m|cm|mm|in|yd)'],
  ['Width', '(width|largeur|breite|anchura|ancho|larghezza|largura|breedte)(m|cm|mm|in|yd)'],
  ['Height', '(height|hauteur|hohe|altura|altezza|hoogte)(m|cm|mm|in|yd)'],
];
const patterns = HEADERS.map(([field, names]) => ({ field, pattern: new RegExp(`^(?:${names})$`) }));

/** The target of a header in one of the languages that are known. */
export function wooTarget(header: string): string | undefined {
  const words = fold(header);
  const [number] = /\d+/.exec(words) ?? [];
  if (number && /attribu|atribut|eigenschap/.test(words) && !words.startsWith('meta')) {
    if (/\b(name|nom|nombre|nome|naam)\b/.test(words)) return `Option ${number} name`;
    return /valu|valeur|valor|wert|waarde/.test(words) ? `Option ${number} value` : undefined;
  }
  const key = words.replace(/[^a-z\d]/g, '');
  const field = patterns.find(({ pattern }) => pattern.test(key))?.field;
  return field && targetOf(field, /^(Price|Cost)$/.test(field) ? undefined : unitIn(header, field));
}

const holdsTypes = ({ samples }: Column) =>
  samples.filter((cell) => rowKindOf(cell) && !/configurable|^(product|variant|sku|image)$/i.test(cell))
    .length >
  samples.length / 2;

/** The column of WooCommerce's types, if this is its export. */
export function wooTypeColumn(columns: readonly Column[]): Column | undefined {
  const targets = columns.map(({ name }) => wooTarget(name));
  const has = (...wanted: string[]) => wanted.some((target) => targets.includes(target));
  const [first, second] = columns;
  const named = columns[targets.indexOf('Row type')];
  if (
    named &&
    has('Row ID', 'SKU') &&
    has('Price', 'Status', 'Option 1 name') &&
    (holdsTypes(named) || named.samples.length === 0)
  )
    return named;
  return second &&
    columns.length > 3 &&
    holdsTypes(second) &&
    first?.samples.every((cell) => /^\d+$/.test(cell))
    ? second
    : undefined;
}

/** Tells whether a column has a cell in some variation's row. */
function filledForChildren({ rows }: Table, type: Column): (column: Column) => boolean {
  const children = rows.filter(({ cells }) => rowKindOf(cells[type.index] ?? '') === 'child');
  return ({ index }) => children.some(({ cells }) => cells[index]);
}

/** The column in which variations name another row, whatever it is called. */
function parentColumn(table: Table, columns: Column[], type: Column): Column | undefined {
  const keys = ['SKU', 'Row ID'].map((field) => withField(columns, field));
  return columns
    .filter(({ target }) => target === '')
    .filter(filledForChildren(table, type))
    .find(
      (column) =>
        column.samples.every((cell) => !/^\d{1,2}$/.test(cell)) &&
        (column.samples.some((cell) => cell.startsWith('id:')) || namesOtherRows(table, column, keys)),
    );
}

/** Gives the columns that a language has other words for their targets, by their places and their cells. */
function proposeByShape(table: Table, columns: Column[], type: Column): void {
  const free = (from: number) => columns.slice(from).filter(({ target }) => target === '');
  function give(column: Column | undefined, field: string, unit?: string): void {
    if (column?.target === '' && !withField(columns, field)) column.target = targetOf(field, unit);
  }
  give(columns[type.index - 1], 'Row ID');
  give(columns[type.index + 1], 'SKU');
  const [name, published] = free(type.index + 2);
  give(name, 'Product name');
  if (published?.samples.every((cell) => /^'?(-1|[012])$/.test(cell))) give(published, 'Status');

  const measured = (field: string) =>
    free(0).find((column) => /\(.+\)/.test(column.name) && unitIn(column.name.replace(/^[^(]*/, ''), field));
  for (const field of ['Net weight', 'Length', 'Width', 'Height']) {
    const column = measured(field);
    give(column, field, column && unitIn(column.name, field));
  }
  const ofChildren = filledForChildren(table, type);
  // An attribute's name and values are the first two neighbours that have its number. A download's second holds an address.
  const numberOf = (column: Column | undefined) => /(?<!\w)\d\d?(?!\w)/.exec(column?.name ?? '')?.[0];
  for (const column of free(0)) {
    const number = numberOf(column);
    const next = columns[column.index + 1];
    const isPair =
      next &&
      number &&
      number === numberOf(next) &&
      ofChildren(column) &&
      !column.samples.every(looksNumeric);
    if (
      !isPair ||
      withField(columns, `Option ${number} name`) ||
      next.samples.some((cell) => cell.startsWith('http')) ||
      column.samples.every((cell) => /^[\da-f-]{32,}$/.test(cell))
    )
      continue;
    give(column, `Option ${number} name`);
    give(next, `Option ${number} value`);
  }
}

/** Returns whether the headers are in a language that is known. */
export function proposeForWoo(table: Table, columns: Column[], type: Column): boolean {
  for (const column of columns) {
    const target = column === type ? 'Row type' : (wooTarget(column.name) ?? '');
    if (!columns.some((other) => other.target === target)) column.target = target;
  }
  const isKnown =
    wooTarget(type.name) === 'Row type' &&
    withField(columns, 'Status', 'Price', 'Option 1 name') !== undefined;
  if (!isKnown) proposeByShape(table, columns, type);
  const parent = withField(columns, 'Parent') ?? parentColumn(table, columns, type);
  if (parent) parent.target = 'Parent';
  return isKnown;
}
