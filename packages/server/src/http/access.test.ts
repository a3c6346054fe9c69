import { allPermissions } from '@varia/core/platform/api/permissions.ts';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUser } from '@varia/core/contract/accounts.ts';
import { createApiKey } from '@varia/core/contract/api-keys.ts';
import { endpoints } from '@varia/core/contract/contract.ts';
import { createEmbedToken } from '@varia/core/contract/session.ts';
import { addStaff, dump, HEADER, importLines, PASSWORD } from '../testing/installation.ts';
import { startServer } from '../testing/test-server.ts';
import { customers } from '@varia/core/contract/lookups.ts';
import { createOffers } from '@varia/core/contract/offers.ts';
import { addressOf } from '@varia/core/platform/api/endpoint.ts';

const ERP_KEY = 'the-key-of-the-erp';

const reads = (path) => [`GET ${path}`, `GET ${path}/:id`];
const writes = (path) => [`POST ${path}`, `PUT ${path}/:id`, `DELETE ${path}/:id`];
const records = (path) => [...reads(path), ...writes(path)];
const lookup = (path) => [...records(path), `POST ${path}/:id/merge`];

/** Who is let in, and the refusal that each other caller gets. A buyer gets what nobody does, unless it says otherwise.
 * It is written by hand, not read from the contract. */
const table = [
  {
    refusals: {},
    calls: ['POST /login', 'GET /register', 'POST /register', 'GET /health', 'GET /openapi.json'],
  },
  {
    refusals: { nobody: 401, erpToken: 401, readKey: 401, writeKey: 401, staff: 401, admin: 401 },
    calls: ['POST /embed-tokens'],
  },
  {
    refusals: {
      nobody: 401,
      erpKey: 401,
      erpToken: 401,
      readKey: 401,
      writeKey: 401,
      staff: 401,
      admin: 401,
      buyer: null,
    },
    calls: [
      'GET /link',
      'POST /link/unlock',
      'POST /link/visits',
      'GET /variation-lists',
      'POST /variation-lists/lookup',
      'GET /container-sizes',
      'GET /products/:id',
      'GET /products/:id/files/:fileId',
      'GET /range',
      'POST /order-form',
      'POST /orders',
      ...reads('/orders'),
      'POST /orders/:id/answer',
      'GET /orders/:id/papers/:kind/:paperId',
    ].map((call) => call.replace(' ', ' /buyer')),
  },
  {
    refusals: { nobody: 401, erpKey: 401 },
    calls: [
      'GET /picker-context',
      'GET /bundle-options',
      'GET /container-sizes',
      'GET /variation-lists',
      'POST /variation-lists/lookup',
      'POST /prices/resolve',
    ],
  },
  { refusals: { nobody: 401, erpKey: 401, readKey: 403, writeKey: 403 }, calls: ['POST /logout'] },
  {
    refusals: { nobody: 401, erpKey: 401, erpToken: 403, readKey: 403, writeKey: 403 },
    calls: ['GET /links', 'GET /preferences', 'PUT /preferences', 'PUT /users/:id/password'],
  },
  {
    refusals: { nobody: 401, erpKey: 401, erpToken: 403 },
    calls: [
      'GET /permissions',
      'GET /feed',
      'POST /variations/upsert',
      ...reads('/link-groups'),
      ...reads('/templates'),
      ...records('/products'),
      'GET /product-filter',
      'GET /packing/terms',
      'POST /products/bulk',
      'GET /prices/from-cost',
      'POST /prices/from-cost',
      'GET /customers/:id/agreed-prices',
      'GET /customers/:id/price-history',
      'POST /import-files/:id/agreed-prices',
      'POST /import-files/:id/agreed-prices/preview',
      'POST /products/:id/duplicate',
      'POST /products/:id/restore',
      'GET /products/:id/presentation',
      'GET /products/:id/history',
      'POST /change-sets/:id/undo',
      'GET /variations',
      'GET /variations/suggestions',
      'PUT /variations/:id',
      'POST /variation-values/:id/merge',
      'GET /images',
      ...records('/files'),
      'POST /file-uploads',
      'GET /files/:id/content',
      'POST /files/:id/products',
      'GET /products/:id/files',
      'POST /images',
      'DELETE /images/:id',
      'POST /images/match',
      'POST /images/attach',
      ...['/categories', '/materials', '/tags', '/units', '/segments', '/sources'].flatMap(lookup),
      ...['/variation-types', '/currencies', '/languages', '/customers', '/suppliers'].flatMap(lookup),
      ...['/carton-types', '/container-types', '/packing-styles', '/partial-costs'].flatMap(lookup),
      ...['/bundles', '/catalogues', '/orders', '/packing-lists'].flatMap(records),
      'POST /import-files',
      'POST /import-files/:id/preview',
      'POST /import-files/:id/report',
      'POST /import-files/:id/apply',
      'POST /import-files/:id/customers',
      'POST /import-files/:id/customers/preview',
      'POST /customers/upsert',
      'GET /imports',
      'POST /imports/:id/undo',
      'POST /exports/products',
      'POST /exports/price-list',
      'GET /exports/template',
      'GET /exports/lookup',
      'GET /jobs/:id',
      'DELETE /jobs/:id',
      'POST /catalogues/render',
      'POST /catalogues/preview',
      'POST /catalogues/outline',
      'POST /catalogues/pick',
      'GET /products/:id/sheet',
      'GET /company',
      'PUT /company',
      'POST /bundles/preview',
      'POST /packing/calculate',
      'POST /packing/load-plan',
      'POST /packing/fill',
      'POST /packing/lines',
      'GET /orders/:id/file',
      'POST /orders/:id/revisions',
      'GET /orders/:id/revisions',
      'GET /orders/:id/revisions/:number',
      'GET /orders/:id/fulfilment',
      'GET /orders/:id/packing-draft',
      'POST /orders/:id/packing-lists',
      'POST /orders/:id/close',
      'DELETE /orders/:id/close',
      'POST /orders/:id/lines/:lineId/product',
      'GET /order-owners',
      'GET /orders/:id/history',
      'GET /orders/:id/attachments',
      'POST /orders/:id/attachments',
      'GET /orders/:id/attachments/:attachmentId',
      'DELETE /orders/:id/attachments/:attachmentId',
      'POST /packing-lists/:id/lines',
      'GET /packing-lists/:id/invoice-draft',
      'POST /packing-lists/:id/invoices',
      'GET /invoices',
      'GET /invoices/:id',
      'GET /invoices/:id/file',
      'POST /invoices/:id/void',
      'POST /customers/:id/line-facts',
      'POST /import-files/:id/quote',
      'POST /import-files/:id/quote/preview',
      'POST /exports/labels',
      'GET /today',
      'GET /find',
      'POST /variations/names',
      'GET /sales',
      'GET /sales/lines',
      ...records('/offers'),
      'GET /offers/:id/qr-code',
      'GET /offers/:id/file',
      'POST /orders/:id/link',
      'GET /orders/:id/sharing',
      'PUT /orders/:id/released-papers',
      'POST /orders/:id/seen',
      'GET /packing-lists/:id/file',
    ],
  },
  {
    refusals: { nobody: 401, erpKey: 401, erpToken: 403, readKey: 403, writeKey: 403, staff: 403 },
    calls: [
      'GET /api-keys',
      'POST /api-keys',
      'PUT /api-keys/:id',
      'GET /backups',
      'POST /backups',
      'DELETE /api-keys/:id',
      ...records('/users'),
      ...writes('/link-groups'),
      ...writes('/templates'),
      'POST /templates/:id/merge',
      'GET /changes',
      ...reads('/log'),
      'GET /dashboard',
      'GET /first-steps',
      'GET /system',
    ],
  },
];

/** These are sent as POST for the size of their input, and a key that only reads may make them. */
const savingNothing = [
  'POST /variations/names',
  'POST /variation-lists/lookup',
  'POST /prices/resolve',
  'POST /images/match',
  'POST /exports/products',
  'POST /exports/price-list',
  'POST /exports/labels',
  'POST /catalogues/render',
  'POST /catalogues/preview',
  'POST /catalogues/outline',
  'POST /catalogues/pick',
  'POST /bundles/preview',
  'POST /packing/calculate',
  'POST /packing/load-plan',
  'POST /packing/fill',
  'POST /packing/lines',
  'POST /customers/:id/line-facts',
];

const changes = (path) => [...writes(path), `POST ${path}/:id/merge`];
const costed = ['/carton-types', '/partial-costs'].flatMap(changes);

/** What staff are refused outright without a permission. Other calls depend on their input, as permissions.test.ts shows. */
const needing = {
  seesCosts: ['GET /prices/from-cost', 'POST /prices/from-cost', ...costed],
  editsPrices: [
    'POST /orders/:id/lines/:lineId/product',
    'POST /prices/from-cost',
    ...changes('/currencies'),
  ],
  editsCatalogue: [
    'POST /orders/:id/lines/:lineId/product',
    'POST /products',
    'DELETE /products/:id',
    'POST /products/:id/duplicate',
    'POST /variation-values/:id/merge',
    'POST /images',
    'DELETE /images/:id',
    'POST /images/attach',
    'PUT /company',
    ...writes('/files'),
    'POST /file-uploads',
    'POST /files/:id/products',
    ...['/categories', '/materials', '/tags', '/units', '/segments', '/sources', '/variation-types'].flatMap(
      changes,
    ),
    ...['/languages', '/suppliers', '/container-types', '/packing-styles'].flatMap(changes),
    ...costed,
  ],
};

const {
  origin,
  database,
  logIn,
  callWith,
  call: asAdmin,
} = await startServer(test, {
  environment: { VARIA_ERP_KEY: ERP_KEY },
});
await addStaff(database, 'sales');

await importLines(database, HEADER, 'chair,Chair,,,,,CH,10');
const customer = await asAdmin(customers.create, { code: 'ACME', name: 'Acme' });

const tokenOf = {
  async buyer() {
    const { items } = await asAdmin(createOffers, { customerIds: [customer.id], validUntil: '2999-01-01' });
    return items[0].url.split('#')[1];
  },
  nobody: async () => null,
  erpKey: async () => ERP_KEY,
  erpToken: async () => (await callWith(ERP_KEY)(createEmbedToken, { username: 'erp user' })).token,
  readKey: async () =>
    (await asAdmin(createApiKey, { name: 'Reader', access: 'read', permissions: { seesCosts: true } })).key,
  writeKey: async () =>
    (await asAdmin(createApiKey, { name: 'Writer', access: 'write', permissions: allPermissions })).key,
  staff: async () => (await logIn('sales')).jwtToken,
  admin: async () => (await logIn('admin')).jwtToken,
};

const send = (method, path, token) =>
  fetch(origin + path.replace(/^(\/buyer)?/, '$1/api'), {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });

test('the table has every endpoint of the contract, once', () => {
  assert.deepEqual(
    table.flatMap(({ calls }) => calls).toSorted(),
    endpoints.map((endpoint) => `${endpoint.method} ${addressOf(endpoint).replace('/api', '')}`).toSorted(),
  );
});

for (const [caller, getToken] of Object.entries(tokenOf)) {
  test(`each endpoint treats ${caller} as the table says`, async () => {
    let token = await getToken();
    for (const { refusals, calls } of table) {
      for (const call of calls) {
        const [method, path] = call.split(' ');
        // The id is none, so a caller who is let in gets no further than the check of the input.
        const { status } = await send(method, path.replace(':id', 'x'), token);
        const isWrite = method !== 'GET' && refusals.nobody && !savingNothing.includes(call);
        const own = caller === 'buyer' && !('buyer' in refusals) ? refusals.nobody : refusals[caller];
        const refusal = own ?? (caller === 'readKey' && isWrite && 403);
        assert.ok((refusal ? [refusal] : [200, 400]).includes(status), `${call}: ${status}`);
        if (path === '/logout' && status === 200) token = await getToken();
      }
    }
  });
}

for (const [permission, expected] of Object.entries(needing)) {
  test(`staff without ${permission} are refused what the table says`, async () => {
    await asAdmin(createUser, {
      username: permission,
      name: permission,
      password: PASSWORD,
      permissions: { ...allPermissions, [permission]: false },
    });
    const { jwtToken } = await logIn(permission);
    const refused = [];
    for (const { method, path, admits } of endpoints)
      if (
        admits.includes('staff') &&
        path !== '/logout' &&
        (await send(method, path.replace(':id', 'x'), jwtToken)).status === 403
      )
        refused.push(`${method} ${path}`);
    assert.deepEqual(refused.toSorted(), expected.toSorted());
  });
}

test('nothing that an admin can read holds a password, a hash, a token or a key', async () => {
  await logIn(PASSWORD, 'typed in the wrong field');
  const token = await tokenOf.admin();
  const { key } = await asAdmin(createApiKey, { name: 'Secret', access: 'read' });
  const { account, apiKey, setting, session, changeSet } = await dump(database);
  assert.ok(!JSON.stringify(await dump(database)).includes(key));
  const secrets = [
    PASSWORD,
    ERP_KEY,
    token,
    'argon2',
    key,
    ...apiKey.map(({ hash }) => hash),
    setting.find(({ name }) => name === 'tokenSecret').value,
    JSON.parse(setting.find(({ name }) => name === 'linkSecret').value),
    ...session.map(({ id }) => id),
  ];
  const idsFor = { '/users/:id': account.map(({ id }) => id), '/log/:id': changeSet.map(({ id }) => id) };

  let answers = '';
  for (const { path } of endpoints.filter(({ method }) => method === 'GET')) {
    for (const id of idsFor[path] ?? [1])
      answers += await (await send('GET', path.replace(':id', id), token)).text();
  }
  assert.match(answers, /"username":"sales"/);
  assert.match(answers, /failedLogin/);
  assert.deepEqual(
    secrets.filter((secret) => answers.includes(secret)),
    [],
  );
});
