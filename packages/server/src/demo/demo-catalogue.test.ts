import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import sharp from 'sharp';
import { demoProducts, demoVariationTypes, pictureFileName } from './demo-catalogue.ts';

const pictureFolder = new URL('../../demo-pictures/', import.meta.url);
const products = demoProducts();
const variations = products.flatMap((product) => product.variations);

function assertUnique(values: string[]): void {
  assert.deepEqual(
    values.filter((value, index) => values.indexOf(value) !== index),
    [],
  );
}

test('the catalogue has sixty-one products and about six hundred variations', () => {
  assert.equal(products.length, 61);
  assert.ok(variations.length >= 580 && variations.length <= 640, `${variations.length} variations`);
});

test('it shows drafts, an archived product, exclusives, plain products and a large matrix', () => {
  assert.equal(products.filter(({ status }) => status === 'draft').length, 2);
  assert.equal(products.filter(({ status }) => status === 'archived').length, 1);
  assert.equal(products.filter(({ isExclusive }) => isExclusive).length, 6);
  assert.equal(products.filter(({ typeNames }) => typeNames.length === 0).length, 3);
  assert.ok(products.some((product) => product.typeNames.length === 3 && product.variations.length >= 40));
});

test('it is the same every time', () => {
  assert.deepEqual(demoProducts(), products);
});

test('names, codes and identifiers are unique', () => {
  for (const key of ['code', 'name'] as const) {
    assertUnique(products.map((product) => product[key]));
    for (const type of demoVariationTypes) assertUnique(type.values.map((value) => value[key]));
  }
  for (const key of ['sku', 'barcode', 'erpId'] as const) {
    assertUnique(variations.map((variation) => variation[key]));
  }
});

test('barcodes are in-store EAN-13s with a correct check digit', () => {
  for (const { barcode } of variations) {
    assert.match(barcode, /^2\d{12}$/);
    const sum = Array.from(barcode).reduce(
      (total, digit, place) => total + Number(digit) * (place % 2 ? 3 : 1),
      0,
    );
    assert.equal(sum % 10, 0, barcode);
  }
});

test('each variation has one known value per type', () => {
  for (const product of products) {
    for (const { sku, values } of product.variations) {
      assert.equal(values.length, product.typeNames.length, sku);
      for (const [index, typeName] of product.typeNames.entries()) {
        const type = demoVariationTypes.find(({ name }) => name === typeName);
        assert.ok(
          type?.values.some(({ name }) => name === values[index]),
          sku,
        );
      }
    }
  }
});

test('each variation has a size, a weight and a margin', () => {
  for (const { sku, price, cost, lengthCm, widthCm, heightCm, netWeightKg } of variations) {
    assert.match(price, /^\d+\.\d\d$/);
    assert.ok(Math.min(lengthCm, widthCm, heightCm, netWeightKg, Number(price) - Number(cost)) > 0, sku);
  }
});

test('each variation has a picture, and each picture is used', () => {
  const used = products.flatMap((product) =>
    product.variations.map(({ picture }) => pictureFileName(product, picture)),
  );
  assert.deepEqual(new Set(readdirSync(pictureFolder)), new Set(used));
});

test('pictures are 640 px wide and high, and walnut is darker than oak', async () => {
  const chair = products.find(({ code }) => code === 'OSL-CH');
  assert.ok(chair);
  const brightness = async (key: string) => {
    const image = sharp(readFileSync(new URL(pictureFileName(chair, key), pictureFolder)));
    const { format, width, height } = await image.metadata();
    assert.deepEqual({ format, width, height }, { format: 'webp', width: 640, height: 640 });
    const { channels } = await image.stats();
    return channels.reduce((sum, { mean }) => sum + mean, 0);
  };
  assert.ok((await brightness('walnut')) < (await brightness('oak')));
});
