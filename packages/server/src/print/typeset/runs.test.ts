import assert from 'node:assert/strict';
import { test } from 'node:test';
import { previewCatalogue } from '@varia/core/contract/catalogues.ts';
import { attachImages, uploadImage } from '@varia/core/contract/images.ts';
import { packingLists } from '@varia/core/contract/packing-lists.ts';
import * as fc from 'fast-check';
import { extractText, getDocumentProxy, extractImages } from 'unpdf';
import { csv } from '../../testing/installation.ts';
import { openOffice } from '../../testing/office.ts';
import { openShop } from '../../testing/shop.ts';
import { fileFrom } from '../../testing/spreadsheets.ts';
import { photograph } from '../../testing/workbook.ts';
import { bytesFor, fitsOneRun, inRuns } from './runs.ts';

const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

async function opened(content) {
  const pdf = await getDocumentProxy(new Uint8Array(content));
  return { pdf, pages: (await extractText(pdf)).text.map((text) => text.replace(/\s+/g, ' ')) };
}

/** The page of each item, where pages are filled in turn and hold 10. */
function pagesOf(heights) {
  let [page, used] = [1, 0];
  return heights.map((height) => {
    if (used + height > 10) [page, used] = [page + 1, 0];
    used += height;
    return page;
  });
}

test('setting in runs puts every item on the page that it has when all are set at once', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.integer({ min: 1, max: 10 }), { maxLength: 300, size: 'max' }),
    async (heights) => {
      const runs = await inRuns(
        heights.map((height) => bytesFor.cells(height * 200)),
        async ({ start, end }) => {
          const pages = pagesOf(heights.slice(start, end));
          const pageTops = pages.flatMap((page, item) => (page === pages[item - 1] ? [] : { item, page }));
          return { pages, pageTops, pageCount: pages.at(-1) };
        },
      );
      const found = runs.flatMap(({ start, end, pagesBefore, made }) =>
        made.pages.slice(0, end - start).map((page) => pagesBefore + page),
      );
      assert.deepEqual(found, pagesOf(heights));
    },
  );
  await fc.assert(property, { seed: 1 });
});

async function shopOf(t, products, variations) {
  const shop = await openShop(t);
  const rows = upTo(products).flatMap((product) =>
    upTo(variations).map(
      (size) =>
        `P${product},Stool ${product},${product > 20 ? 'Tall' : 'Low'},Size ${size},S${product}-${size}`,
    ),
  );
  await shop.load(csv('Product code,Product name,Category,Option: Size,SKU', ...rows));
  assert.ok(!fitsOneRun(rows.map(() => bytesFor.cells(7))));
  return shop;
}

for (const [products, variations] of [
  [230, 10],
  [30, 75],
])
  test(`a trade catalogue of ${products} products is whole across its runs, and its contents, bookmarks and preview agree`, async (t) => {
    const shop = await shopOf(t, products, variations);
    const design = { template: 2, productIds: upTo(products) };
    const { pdf, pages } = await opened(await fileFrom(shop, '/catalogues/render', design));
    const skusOn = (page) => page.match(/S\d+-\d+/g) ?? [];
    assert.deepEqual(
      pages.flatMap(skusOn),
      upTo(products).flatMap((product) => upTo(variations).map((size) => `S${product}-${size}`)),
    );
    for (const [index, page] of pages.entries())
      if (skusOn(page).length > 0) assert.match(page, new RegExp(`(Low|Tall) ${index + 1}$`));
    assert.equal(pages.filter((page) => page.startsWith('Tall 02')).length, 1);
    // Only a section's last page is short, so no run has left a gap.
    if (variations === 10) assert.ok(pages.filter((page) => skusOn(page).length % 40 > 0).length <= 2);

    const firstPages = upTo(products).map(
      (product) => 1 + pages.findIndex((page) => page.includes(`S${product}-1 `)),
    );
    const pageOf = async ({ dest }) => 1 + (await pdf.getPageIndex(dest[0]));
    const bookmarks = (await pdf.getOutline()).flatMap(({ items }) => items);
    assert.deepEqual(await Promise.all(bookmarks.map(pageOf)), firstPages);
    const contents = pages.slice(2, firstPages[0] - 1).join(' ');
    assert.deepEqual(
      Array.from(contents.matchAll(/Stool \d+ (\d+)/g), ([, page]) => Number(page)),
      firstPages,
    );
    const lastLink = (await (await pdf.getPage(firstPages[0] - 1)).getAnnotations()).at(-1);
    assert.equal(await pageOf(lastLink), pages.length);

    const preview = await shop.call(previewCatalogue, { ...design, firstPage: pages.length - 1, pages: 2 });
    assert.equal(preview.pageCount, pages.length);
    for (const { svg } of preview.pages) assert.match(svg, /<use /);
  });

test('a long packing list has one letterhead, full pages, one total and pages counted through, and a label for each carton', async (t) => {
  const office = await openOffice(t);
  const [line] = await office.packingLines({ CHAIR: 1 });
  const lines = upTo(1100).map((number) => ({ ...line, key: `k${number}`, buyerItem: `B-${number}` }));
  const list = await office.call(packingLists.create, { lines, consignee: 'Harbour Street' });
  const { pages } = await opened(await office.download(packingLists, list, 'pdf'));
  const items = pages.map((page) => page.match(/B-\d+/g) ?? []);
  assert.deepEqual(
    items.flat(),
    lines.map(({ buyerItem }) => buyerItem),
  );
  assert.equal(new Set(items.slice(1, -2).map(({ length }) => length)).size, 1);
  const having = (pattern) => pages.flatMap((page, index) => (pattern.test(page) ? index + 1 : []));
  assert.deepEqual([having(/Harbour Street/), having(/Total [\d,]+ /)], [[1], [pages.length]]);
  assert.deepEqual(
    pages.map((page) => / (\d+ \/ \d+)$/.exec(page)?.[1]),
    upTo(pages.length).map((number) => `${number} / ${pages.length}`),
  );

  const labels = await opened(
    await fileFrom(office, `/packing-lists/${list.id}/file?format=pdf&document=labels&last=520`),
  );
  assert.deepEqual(
    Array.from(labels.pages.join(' ').matchAll(/Carton (\d+) of/g), ([, number]) => Number(number)),
    upTo(520),
  );
});

test('a photograph that products in several runs share is embedded once', async (t) => {
  const { load, call, ...shop } = await openShop(t);
  await load(csv('SKU,Product name', ...upTo(100).map((number) => `S${number},Stool ${number}`)));
  const image = await call(uploadImage, {}, { file: new File([await photograph('red')], 'red.png') });
  await call(attachImages, { attachments: upTo(100).map((productId) => ({ productId, imageId: image.id })) });
  assert.ok(!fitsOneRun(upTo(100).map(() => bytesFor.photograph(900))));
  const content = await fileFrom(shop, '/catalogues/render', { template: 1, productIds: upTo(100) });
  assert.equal(content.toString('latin1').match(/DCTDecode/g).length, 1);
  const { pdf } = await opened(content);
  assert.deepEqual(
    (await extractImages(pdf, pdf.numPages - 1)).map(({ width }) => width),
    [60],
  );
});
