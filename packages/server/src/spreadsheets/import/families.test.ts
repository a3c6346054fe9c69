import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getProduct, listVariations } from '@varia/core/contract/products.ts';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { csv } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';
import { codesOf } from '../../testing/spreadsheets.ts';

const JUG = 'Jug (active): J-S Size=S 10.50, J-L Size=L 12.00';

/** Each layout as people save it: with other separators, encodings, a title, and shouted headers. */
function savedAs(lines) {
  const [header, ...rows] = Papa.parse(lines.join('\n')).data;
  const textOf = (table, delimiter) => Papa.unparse(table, { delimiter });
  return [
    csv(...lines),
    Buffer.from(
      `\ufeff${textOf([['Catalogue, spring'], [], header.map((name) => name.toUpperCase()), ...rows], ';')}`,
    ),
    iconv.encode(textOf([header, ...rows], '\t'), 'utf-16le', { addBOM: true }),
  ];
}

const layouts = {
  'pairs of a name and a value, under a handle': [
    'jug',
    'Product Id,Product Handle,Product Title,Product Status,Variant Title,Variant SKU,Variant Price USD,Variant Option 1 Name,Variant Option 1 Value',
    'p1,jug,Jug,published,S,J-S,10.5,Size,S',
    'p1,jug,Jug,published,L,J-L,12,,L',
  ],
  'rows that continue the one above, with lists': [
    'jug',
    'name,slug,optionGroups,optionValues,sku,price',
    'Jug,jug,Size,S,J-S,10.50',
    ',,,L,J-L,12',
  ],
  'a name on the first row alone': ['JUG', 'Item no,Name,Size,Price', 'J-S,Jug,S,10.5', 'J-L,,L,12'],
  'values that name their options': [
    'JUG',
    'Internal Reference,Name,Variant Values,Sales Price',
    'J-S,Jug,Size: S,10.5',
    'J-L,Jug,Size: L,12',
  ],
  'a parent that lists its variations, after them': [
    'J',
    'sku,product_type,name,price,configurable_variations',
    'J-S,simple,Jug-S,10.5,',
    'J-L,simple,Jug-L,12,',
    'J,configurable,Jug,10,"sku=J-S,Size=S|sku=J-L,Size=L"',
  ],
  'variations that name their parent’s row': [
    'J',
    'SKU,Parent SKU,Name,Size,Price',
    'J-S,J,Jug small,S,10.5',
    'J,,Jug,,',
    'J-L,J,Jug large,L,12',
  ],
  'a parent column without a parent’s row': [
    'J',
    'SKU,Parent,Name,Size,Price',
    'J-S,J,Jug,S,10.5',
    'J-L,J,Jug,L,12',
  ],
  'variations under their product’s row': [
    'J',
    'Item,Name,SKU,Option Name 1,Option Value 1,Price',
    'Product,Jug,J,Size,,',
    'Variant,,J-S,,S,10.5',
    'Variant,,J-L,,L,12',
    'Image,,,,,',
  ],
  'a handle that is not Shopify’s, with a row for the product': [
    'jug',
    'Handle,Name,Size,SKU,Price',
    'jug,Jug,,,',
    'jug,,S,J-S,10.5',
    'jug,,L,J-L,12',
  ],
};

const wooRows = [
  '7,variable,J,Jug,1,0.250,,,Size,"S, L"',
  '8,variation,J-S,Jug - S,1,,"10,50",J,Size,S',
  '9,"variation, virtual",J-L,Jug - L,1,,12,id:7,Size,L',
];
const wooHeaders = {
  French:
    'ID,Type,UGS,Nom,Publié,Poids (kg),Tarif régulier,Parent,Nom de l’attribut 1,Valeur(s) de l’attribut 1 ',
  German:
    'ID,Typ,Artikelnummer,Name,Veröffentlicht,Gewicht (kg),Regulärer Preis,Übergeordnetes Produkt,Attribut 1 Name,Attribut 1 Wert(e)',
  Spanish:
    'ID,Tipo,SKU,Nombre,Publicado,Peso (kg),Precio normal,Superior,Nombre del atributo 1,Valor(es) del atributo 1',
  Italian:
    "ID,Tipo,COD,Nome,Pubblicato,Peso (kg),Prezzo di listino,Genitore,Nome dell'attributo 1,Valore dell'attributo 1",
  Portuguese:
    'ID,Tipo,SKU,Nome,Publicado,Peso (kg),Preço,Ascendente,Nome do atributo 1,Valores do atributo 1',
  Dutch:
    'ID,Type,Artikelnummer,Naam,Gepubliceerd,Gewicht (kg),Reguliere prijs,Hoofd,Naam eigenschap 1,Waarde eigenschap 1',
};
for (const [language, header] of Object.entries(wooHeaders))
  layouts[`WooCommerce in ${language}`] = ['J', header, ...wooRows];

for (const [name, [code, ...lines]] of Object.entries(layouts)) {
  test(`one product with two variations, however it was saved: ${name}`, async (t) => {
    const shop = await openShop(t);
    const [first, ...others] = savedAs(lines);
    assert.deepEqual((await shop.load(first)).errors, []);
    assert.deepEqual(await shop.families(), [`${code} ${JUG}`]);
    for (const file of others) {
      const { errors, products, variations } = await shop.load(file, { afresh: true });
      assert.deepEqual(
        [errors, products.unchanged, variations],
        [[], 1, { created: 0, updated: 0, unchanged: 2 }],
      );
    }
  });
}

test('WooCommerce in another language keeps its parents and variations, and only the price is asked', async (t) => {
  const shop = await openShop(t);
  const file = csv(
    'Tunnus,Tyyppi,Tuotekoodi,Nimi,Julkaistu,Paino (kg),Hinta,Vanhempi,Ominaisuuden 1 nimi,Ominaisuuden 1 arvot',
    ...wooRows,
  );
  assert.deepEqual(
    (await shop.load(file)).errors.map(({ message }) => message.split('?')[0]),
    ['Which column holds the price: "Hinta", or none'],
  );
  await shop.load(file, { priceColumn: 'Hinta' });
  assert.deepEqual(await shop.families(), [`J ${JUG}`]);
  assert.deepEqual(
    (await shop.variations()).map(({ netWeightKg }) => netWeightKg),
    [0.25, 0.25],
  );
  assert.deepEqual((await shop.load(file)).errors, []);
});

test('WooCommerce: entities, line breaks, yards, subscriptions, costs, and drafts that are published later', async (t) => {
  const shop = await openShop(t);
  const load = (code, published) =>
    shop.load(
      csv(
        'ID,Type,SKU,Name,Published,Description,Length (yd),Regular price,Cost of goods,Categories,Parent,Attribute 1 name,Attribute 1 value(s)',
        `1,variable-subscription,${code},Tea &amp; cake,${published},"<em>Fresh</em>\r\\nWeekly\\n\\n<p>By post</p>\\n<p>R&amp;D</p>",2,,,Uncategorized,,Box,`,
        `2,subscription_variation,${code}&amp;1,,${published},,,9,4,,${code},Box,Salt &#038; sweet`,
        `3,subscription_variation,${code}-2,,0,,,9,,,${code},Box,Plain`,
        '4,simple,P,Pending,2,,,,,,,,',
      ),
    );
  await load('T', -1);
  const variations = 'T&1 Box=Salt & sweet 9.00, T-2 Box=Plain 9.00 archived';
  assert.deepEqual(await shop.families(), [`T Tea & cake (draft): ${variations}`, 'P Pending (draft): P']);
  await load('T', 1);
  assert.equal((await shop.families())[0], `T Tea & cake (active): ${variations}`);
  const {
    description,
    categories,
    variations: [{ cost, lengthCm }],
  } = await shop.call(getProduct, { id: 1 });
  assert.deepEqual(
    [description, categories, cost, lengthCm],
    ['Fresh\nWeekly\n\nBy post\n\nR&D', [], '4.00', 182.88],
  );
  assert.match(
    (await load('U', 1)).warnings.find(({ code }) => code === 'likely_twin').message,
    /"U" is added .* "T" has the same name/,
  );
});

test('a result that looks wrong is asked about before anything is written', async (t) => {
  const cases = [
    [
      'choose_grouping',
      { columns: { Volume: 'Option: Size' } },
      'Item no,Name,Volume,Price',
      'J-S,Jug,S,10.5',
      'J-L,Jug,L,12',
    ],
    [
      'choose_options',
      { columns: { 'Shop attributes': 'Option values' } },
      'Item no,Name,Shop attributes,Price',
      'J-S,Jug,Size=S,10.5',
      'J-L,Jug,Size=L,12',
    ],
    [
      'choose_parent',
      { columns: { Oben: 'Parent' } },
      'Item no,Name,Oben,Size,Price',
      'JUG,Jug,,,',
      'J-S,Small,JUG,S,10.5',
      'J-L,Large,JUG,L,12',
    ],
    [
      'choose_handle',
      { columns: { Slug: 'Product code', Volume: 'Option: Size' } },
      'Item no,Name,Slug,Volume,Price',
      'J-S,Jug,JUG,S,10.5',
      'J-L,Jug,JUG,L,12',
    ],
    [
      'choose_status',
      { columns: { Stage: '' } },
      'Item no,Name,Size,Stage,Price',
      'J-S,Jug,S,draft,10.5',
      'J-L,Jug,L,draft,12',
    ],
  ];
  for (const [question, answer, ...lines] of cases) {
    const shop = await openShop(t);
    const asked = codesOf((await shop.load(csv(...lines), { skipRefused: true })).errors);
    assert.deepEqual([asked, await shop.families()], [[question], []]);
    await shop.load(csv(...lines), answer);
    assert.deepEqual(await shop.families(), [`JUG ${JUG}`], question);
  }
});

test('rows that share a name can be separate products, and a stored variation never joins the row above', async (t) => {
  const shop = await openShop(t);
  await shop.load(csv('Item no,Name', 'A,Jug', 'B,Jug'), { rowsAreProducts: true });
  assert.deepEqual((await shop.load(csv('Item no,Name', 'C,Pot', 'D,Pot'))).errors, []);
  await shop.load(csv('Item no,Name,Colour', 'E-1,Cup,Red', 'F-1,Mug,Red'));
  await shop.load(csv('Item no,Name,Colour', 'E-1,Cup,Red', 'F-1,,Red'));
  assert.deepEqual((await shop.families()).slice(3), [
    'D Pot (active): D',
    'CUP Cup (active): E-1 Colour=Red',
    'MUG Mug (active): F-1 Colour=Red',
  ]);
});

test('ordinary words in ordinary columns tie no rows together, and a handle or a status is found by its header', async (t) => {
  const shop = await openShop(t);
  for (const lines of [
    ['Item No,Name,Price,Grade,Options', 'A,Bed,5,Master,Gift wrap available', 'B,Cot,9,Child,'],
    ['Item No,Name,Colour,Discontinued', 'C,Vest,Red|White,Yes', 'D,Hat,Blue,No'],
    [
      'Product URL,Title,SKU,Option Name 1,Option Value 1',
      'tee,Tee,S1,Size,S',
      ',,S2,Size,M',
      'tee-2,Tee,S3,Size,L',
    ],
    [
      'Product Id,Product Handle,Product Title,Variant SKU,Option 1 Name,Option 1 Value',
      'p_1,cap,Cap,,Size,S',
      'p_1,cap,Cap,,Size,M',
    ],
  ])
    assert.deepEqual((await shop.load(csv(...lines))).errors, [], lines[0]);
  assert.deepEqual(await shop.families(), [
    'A Bed (active): A 5.00',
    'B Cot (active): B 9.00',
    'HAT Hat (active): D Colour=Blue',
    'tee Tee (active): S1 Size=S, S2 Size=M',
    'tee-2 Tee (active): S3 Size=L',
    'cap Cap (active): CAP-S Size=S, CAP-M Size=M',
  ]);
  assert.deepEqual(
    (await shop.call(listVariations, { status: 'archived' })).items.map(({ name }) => name),
    ['Vest, Red|White'],
  );
});

test('WooCommerce in a known language may word its price and its parent otherwise', async (t) => {
  const shop = await openShop(t);
  const file = csv(
    'ID,Typ,Artikelnummer,Name,Veröffentlicht,Normalpreis,Übergeordnet,Attribut 1 Name,Attribut 1 Wert(e)',
    '10,variable,TS,Shirt,1.0,,,Size,"S, M"',
    '11,variation,TS-S,Shirt - S,1.0,"19,90",TS,Size,S',
  );
  assert.deepEqual(
    (await shop.load(file)).errors.map(({ code }) => code),
    ['choose_price'],
  );
  await shop.load(file, { priceColumn: 'Normalpreis' });
  assert.deepEqual(await shop.families(), ['TS Shirt (active): TS-S Size=S 19.90']);
});
