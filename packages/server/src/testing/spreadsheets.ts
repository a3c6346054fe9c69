import assert from 'node:assert/strict';
import { applyImport, previewImport, uploadImportFile } from '@varia/core/contract/imports.ts';
import { createApiClient } from '@varia/core/platform/api/client.ts';
import { readSheet } from 'read-excel-file/node';

export async function fileFrom({ origin, token }, path, body) {
  const api = createApiClient({ origin, getToken: () => token });
  return Buffer.from(await (await (body ? api.postForBlob(path, body) : api.getBlob(path))).arrayBuffer());
}

export const rowsIn = (content) => readSheet(content, { trim: false });

/** As the screen does it. */
export async function previewed({ call }, content, choices = {}) {
  const { id } = await call(uploadImportFile, {}, { file: new File([content], 'goods.csv') });
  const preview = await call(previewImport, { id, choices });
  assert.deepEqual(preview.obstacles, []);
  const apply = (more) =>
    call(applyImport, { id, choices, fileName: 'goods.csv', fingerprint: preview.fingerprint, ...more });
  return { id, preview, apply };
}

export const codesOf = (problems) => problems.map(({ code }) => code);
