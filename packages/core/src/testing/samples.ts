import * as fc from 'fast-check';
import { hold } from '../picking/selection/lists.ts';
import { createLocalStore } from '../platform/storage/local-store.ts';

export function check(property) {
  return fc.assert(property, { seed: 20_261_225, numRuns: 200 });
}

export function sampleOption(sku, fields = {}) {
  return {
    id: `id-${sku}`,
    sku,
    barcode: null,
    erpId: null,
    name: `Oslo chair, ${sku}`,
    options: { Finish: 'Oak' },
    valueIds: [1],
    price: '38.50',
    currency: 'USD',
    currencyDigits: 2,
    unit: 'pcs',
    minimumOrderQuantity: null,
    packing: null,
    size: null,
    netWeightKg: null,
    image: null,
    product: { id: 7, code: 'OSL', name: 'Oslo chair', isExclusive: false, image: null },
    ...fields,
  };
}

/** A store as it is in a browser that blocks site data: all in memory. */
export function memoryStore() {
  return createLocalStore(() => {
    throw new Error('Access is denied');
  });
}

/** `cartons` are `[length, width, height, tare, share?]`. */
export function samplePacking(piecesPerCarton, ...cartons) {
  return {
    styleId: null,
    piecesPerCarton,
    cartons: cartons.map(([lengthCm, widthCm, heightCm, tareKg, netShare = null]) => ({
      typeId: 1,
      lengthCm,
      widthCm,
      heightCm,
      tareKg,
      label: '',
      netShare,
    })),
  };
}

/** An option as a list holds it. */
export const heldOption = (sku, fields) => hold(sampleOption(sku, fields), 'everyone');
