import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scanIn } from './scan-keys.ts';

const EAN = '2004170112011';

/** Each part is `[text, milliseconds before each key, pause before the part]`. Enter follows at the last pace. */
function heard(target, ...parts) {
  let at = 0;
  const keys = parts.flatMap(([text, pace, pause = 0]) => {
    at += pause;
    return [...text].map((key) => ({ key, at: (at += pace) }));
  });
  const scan = scanIn(keys, at + parts.at(-1)[1], target);
  return scan && `${scan.code} from ${scan.start}${scan.isCertain ? '' : ', perhaps'}`;
}

test('a scan is told from what was typed before it', () => {
  assert.equal(heard('quantity', ['12', 150], [EAN, 8, 400]), `${EAN} from 2`);
  assert.equal(heard('quantity', ['10', 150], [EAN, 8, 400]), `${EAN} from 2`);
  assert.equal(heard('quantity', ['12', 8], [EAN, 8]), `${EAN} from 2`);
  assert.equal(heard('quantity', ['12', 150], ['AB-77', 8, 400]), 'AB-77 from 2');
  assert.equal(heard('text', ['oslo 1', 150], ['AB-77', 8, 400]), 'AB-77 from 6');
  assert.equal(heard('text', ['oslo', 150], [`]E0${EAN}`, 30, 400]), `]E0${EAN} from 4`);
});

test('a slow or stalling scanner is still heard', () => {
  assert.equal(heard('text', [EAN.slice(0, 5), 8], [EAN.slice(5), 8, 250]), `${EAN} from 0`);
  assert.equal(heard('quantity', [EAN, 140]), `${EAN} from 0`);
  assert.equal(heard('control', ['AB-77', 140]), 'AB-77 from 0');
});

test('typing is no scan, or is one only if the catalogue has it as a barcode', () => {
  assert.equal(heard('text', ['OSL-CH-2', 130]), null);
  assert.equal(heard('quantity', ['120', 20]), null);
  assert.equal(heard('control', ['a', 20]), null);
  for (const [target, text] of [
    ['quantity', '1200'],
    ['quantity', '1,000'],
    ['text', 'oslo'],
    ['text', 'pot 30'],
  ])
    assert.equal(heard(target, [text, 20]), `${text} from 0, perhaps`);
});
