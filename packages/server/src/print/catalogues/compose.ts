import type { DatedDesign, Design } from '@varia/core/contract/catalogues.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { wordsIn } from '@varia/core/platform/papers/words.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { printSizes } from '../../platform/files/image-addresses.ts';
import type { Location } from '../../platform/installation/location.ts';
import type { OfferedProduct } from '../../pricing/offer/load-offer.ts';
import { breakable } from '../typeset/breakable.ts';
import { typesetterFor } from '../typeset/typeset.ts';
import { figuresIn } from './figures.ts';
import { photographsOf, type Gathered } from './gather.ts';
import { factsOf, shortened, swatchesOf, type Voice } from './product-blocks.ts';
import parts from './templates/parts.typ';
import { tableOf } from './variation-table.ts';

const SHEET_ROWS = 30;
/** A product in the lookbook takes about as much memory as a table of this many cells. */
const LOOKBOOK_CELLS = 50;

/** A photograph that a page asks for. The typesetter is to find it under the name `file`. */
export interface Photo {
  file: string;
  fileName: string;
  pixels: number;
  ratio: number;
}

/** A product, at `index` in its section. */
interface Item {
  texts: { name: string };
  photos: Photo[];
  section: number;
  index: number;
  cells: number;
}

const sources = { 'parts.typ': parts };

const present = (...photos: (Photo | null)[]) => photos.filter((photo) => photo !== null);

/** The numbers given to `breakable` are the width of each text's narrowest place, in multiples of its font size. */
function composer(gathered: Gathered, design: Design, isPreview: boolean) {
  const { company, languageCode, logoName, ratios } = gathered;
  const voice: Voice = { say: wordsIn(languageCode), figures: figuresIn(languageCode, design) };

  function photo(fileName: string | undefined, size: keyof typeof printSizes): Photo | null {
    if (fileName === undefined) return null;
    const file = `${fileName.slice(0, fileName.indexOf('_'))}-${size}.jpg`;
    return { file, fileName, pixels: printSizes[size], ratio: mustGet(ratios, fileName) };
  }
  const look = {
    isPreview,
    paper: design.paper,
    accent: design.accent,
    language: languageCode.replace(/-.*/, ''),
    logo: photo(logoName, 'half'),
    companyName: breakable(company.name, 30),
  };
  const common = {
    company: {
      name: breakable(company.name, 13, 600),
      address: shortened(breakable(company.address, 22), 600),
      contacts: [company.phone, company.email, company.website]
        .filter(Boolean)
        .map((text) => breakable(text, 22)),
      taxNumber: company.taxNumber && `${voice.say('taxNumber')} ${breakable(company.taxNumber, 40)}`,
    },
  };
  const named = ({ name, code }: OfferedProduct) => ({
    name: breakable(name, 9.5, 300),
    code: breakable(code, 16, 600),
  });
  return { voice, photo, look, common, named };
}

export function composeCatalogue(
  gathered: Gathered,
  design: DatedDesign,
  location: Location,
  { isPreview = false } = {},
) {
  const { voice, photo, look, common, named } = composer(gathered, design, isPreview);
  const { say, figures } = voice;

  /** A section opens with one product on its page. The others go in pairs, and an odd last one alone again. */
  function inLookbook(product: OfferedProduct, index: number, all: OfferedProduct[]) {
    const isAlone = index === 0 || (index === all.length - 1 && index % 2 === 1);
    const [main, ...others] = photographsOf(product);
    const texts = {
      ...named(product),
      isAlone,
      photo: photo(main, isAlone ? 'page' : 'half'),
      morePhotos: others.slice(0, isAlone ? 3 : 0).map((name) => photo(name, 'tile')),
      description: breakable(shortened(product.description, isAlone ? 640 : 380), 20),
      types: swatchesOf(product),
      facts: factsOf(product, voice),
      price: design.showsPrices ? figures.lowestPrice(product.variations) : null,
    };
    return { texts, photos: present(texts.photo, ...texts.morePhotos), cells: LOOKBOOK_CELLS };
  }
  function inTrade(product: OfferedProduct) {
    const texts = {
      ...named(product),
      photo: photo(photographsOf(product)[0], 'tile'),
      details: breakable(
        [product.materials.join(', '), product.hsCode && `${say('hsCode')} ${product.hsCode}`]
          .filter(Boolean)
          .join('  ·  '),
        30,
      ),
      table: tableOf(product, voice, design.showsPrices ? 'price' : null),
    };
    return {
      texts,
      photos: present(texts.photo),
      cells: (texts.table.rows.length + 2) * texts.table.head.length,
    };
  }

  const { customer, message, sender } = design.greeting;
  const front = {
    ...common,
    template: design.template,
    title: breakable(design.title || say('catalogue'), 11.5, 300),
    cover: photo(gathered.coverName, 'cover'),
    greeting: {
      customer: breakable(customer || (gathered.audience.customer?.name ?? ''), 11.5, 300),
      message: breakable(message, 33),
      sender: breakable(sender, 33, 600),
    },
    validUntil: design.validUntil && `${say('validUntil')} ${figures.date(design.validUntil)}`,
    pricesAsOf: design.showsPrices ? `${say('pricesAsOf')} ${figures.date(design.date ?? today())}` : null,
    words: {
      preparedFor: say('preparedFor'),
      welcome: say('welcome'),
      contents: say('contents'),
      contact: say('contact'),
    },
  };
  const sections = gathered.sections.map(({ name }) => breakable(name, 11.5, 300));
  const items = gathered.sections.flatMap(({ products }, section) =>
    products.map((product, index): Item => ({
      section,
      index,
      ...(design.template === 1 ? inLookbook(product, index, products) : inTrade(product)),
    })),
  );
  return {
    look,
    front: { texts: front, photos: present(front.cover, look.logo) },
    sections,
    items,
    typesetter: typesetterFor([look, front, sections, items], location, sources),
  };
}

export type Catalogue = ReturnType<typeof composeCatalogue>;

export function composeSheet(
  gathered: Gathered,
  product: OfferedProduct,
  design: Design,
  location: Location,
) {
  const { voice, photo, look, common, named } = composer(gathered, design, false);
  const unlisted = product.variations.length - SHEET_ROWS;
  const data = {
    ...common,
    ...named(product),
    kind: voice.say('specification'),
    category: breakable(product.categoryPath.join('  /  '), 40),
    photo: photo(photographsOf(product)[0], 'half'),
    description: breakable(shortened(product.description, 900), 27),
    types: swatchesOf(product),
    facts: factsOf(product, voice, { isWhole: true }).slice(0, 24),
    table: tableOf({ ...product, variations: product.variations.slice(0, SHEET_ROWS) }, voice, 'weight'),
    more: unlisted > 0 ? `${voice.say('moreVariations')}: ${voice.figures.number(unlisted, 0)}` : null,
  };
  return {
    data: { look, sheet: data },
    photos: present(data.photo, look.logo),
    typesetter: typesetterFor([look, data], location, sources),
  };
}
