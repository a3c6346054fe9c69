import type { DatedDesign, Design } from '@varia/core/api/endpoints/catalogues.ts';
import { today } from '@varia/core/formats/dates.ts';
import { wordsIn } from '@varia/core/print/words.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { printSizes } from '../../platform/files/image-addresses.ts';
import type { Location } from '../../platform/installation/location.ts';
import type { OfferedProduct } from '../../pricing/offer/load-offer.ts';
import { breakable } from '../typeset/breakable.ts';
import { prepare } from '../typeset/typeset.ts';
import { figuresIn } from './figures.ts';
import { photographsOf, type Gathered } from './gather.ts';
import { factsOf, shortened, swatchesOf, type Voice } from './product-blocks.ts';
import frame from './templates/frame.typ';
import lookbook from './templates/lookbook.typ';
import parts from './templates/parts.typ';
import sheet from './templates/sheet.typ';
import trade from './templates/trade.typ';
import { tableOf } from './variation-table.ts';

const SHEET_ROWS = 30;

/** The photographs that the pages ask for, by the name under which the typesetter is to find each. */
type Wanted = Map<string, { fileName: string; pixels: number }>;

/** The numbers given to `breakable` are the width of each text's narrowest place, in multiples of its font size. */
function composer(gathered: Gathered, design: Design, isPreview: boolean) {
  const { company, languageCode, logoName, ratios } = gathered;
  const voice: Voice = { say: wordsIn(languageCode), figures: figuresIn(languageCode, design) };
  const wanted: Wanted = new Map();
  function photo(fileName: string | undefined, size: keyof typeof printSizes) {
    if (fileName === undefined) return null;
    const file = `${fileName.slice(0, fileName.indexOf('_'))}-${size}.jpg`;
    wanted.set(file, { fileName, pixels: printSizes[size] });
    return { file, ratio: mustGet(ratios, fileName) };
  }
  const look = {
    isPreview,
    paper: design.paper,
    accent: design.accent,
    language: languageCode.split('-')[0],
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
  return { voice, wanted, photo, look, common, named };
}

export function composeCatalogue(
  gathered: Gathered,
  design: DatedDesign,
  location: Location,
  { isPreview = false } = {},
) {
  const { voice, wanted, photo, look, common, named } = composer(gathered, design, isPreview);
  const { say, figures } = voice;

  /** A section opens with one product on its page. The others go in pairs, and an odd last one alone again. */
  function inLookbook(product: OfferedProduct, index: number, all: OfferedProduct[]) {
    const isAlone = index === 0 || (index === all.length - 1 && index % 2 === 1);
    const [main, ...others] = photographsOf(product);
    return {
      ...named(product),
      isAlone,
      photo: photo(main, isAlone ? 'page' : 'half'),
      morePhotos: others.slice(0, isAlone ? 3 : 0).map((name) => photo(name, 'tile')),
      description: breakable(shortened(product.description, isAlone ? 640 : 380), 20),
      types: swatchesOf(product),
      facts: factsOf(product, voice),
      price: design.showsPrices ? figures.lowestPrice(product.variations) : null,
    };
  }
  const inTrade = (product: OfferedProduct) => ({
    ...named(product),
    photo: photo(photographsOf(product)[0], 'tile'),
    details: breakable(
      [product.materials.join(', '), product.hsCode && `${say('hsCode')} ${product.hsCode}`]
        .filter(Boolean)
        .join('  ·  '),
      30,
    ),
    table: tableOf(product, voice, design.showsPrices ? 'price' : null),
  });

  const { customer, message, sender } = design.greeting;
  const front = {
    ...common,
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
  const sections = gathered.sections.map(({ name, products }) => ({
    name: breakable(name, 11.5, 300),
    products: design.template === 1 ? products.map(inLookbook) : products.map(inTrade),
  }));
  return {
    wanted,
    ...prepare(
      { 'main.typ': design.template === 1 ? lookbook : trade, 'frame.typ': frame, 'parts.typ': parts },
      { look, front, sections },
      location,
    ),
  };
}

export function composeSheet(
  gathered: Gathered,
  product: OfferedProduct,
  design: Design,
  location: Location,
) {
  const { voice, wanted, photo, look, common, named } = composer(gathered, design, false);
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
  return { wanted, ...prepare({ 'main.typ': sheet, 'parts.typ': parts }, { look, sheet: data }, location) };
}
