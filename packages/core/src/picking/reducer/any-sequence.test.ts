import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { priceAt } from '../../pricing/line-price.ts';
import { createWorld, held, offered, SKUS } from '../../testing/picking-world.ts';
import { flagsOf, lineOf, listNames } from '../selection/lists.ts';
import { isOrderRestored, keptOf, selectionOf } from './state.ts';

/** It is also what Anna pays for one A, so an equal amount says nothing of whose price it is. */
const HOSTS_PRICE = '100.00';
const sku = fc.constantFrom(...SKUS);
const customer = fc.constantFrom('anna', 'bert', undefined);
const hostLine = fc.record(
  {
    sku: fc.constantFrom(...SKUS, 'FREIGHT'),
    quantity: fc.integer({ min: 1, max: 9 }),
    price: fc.constant(HOSTS_PRICE),
  },
  { requiredKeys: ['sku', 'quantity'] },
);
const act = (weight, name, ...given) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...given) });
const acts = fc.array(
  fc.oneof(
    act(6, 'tick', sku, fc.integer({ min: 1, max: 9 }), fc.option(customer, { nil: 'current', freq: 2 })),
    act(2, 'untick', sku),
    act(1, 'pack', sku),
    act(6, 'answer', fc.nat()),
    act(2, 'fail', fc.nat()),
    act(2, 'give', fc.uniqueArray(hostLine, { selector: (line) => line.sku })),
    act(3, 'echo', sku, fc.integer({ min: 1, max: 9 })),
    act(2, 'switchCustomer', customer),
    act(1, 'reopen', customer),
    act(2, 'logIn', fc.constantFrom('mai', 'minh')),
    ...[
      'reloadFrame',
      'logOut',
      'expire',
      'send',
      'discard',
      'retry',
      'check',
      'confirm',
      'save',
      'cancel',
    ].map((name) => act(1, name)),
  ),
  { maxLength: 40, size: 'max' },
);

/**
 * Plays the acts, beside a model that knows nothing of the reducer: `host` is what the host holds, `unsent` what
 * the user has done since, and `baseline` what Cancel may go back to.
 */
function play(page, firstCustomer, sequence) {
  const world = createWorld(page, firstCustomer);
  const { circumstances } = world;
  const now = () => circumstances.audience.customer;
  let [host, unsent, baseline] = [new Map(), new Map(), new Map()];
  let [mayPost, isCancelling] = [false, false];
  /** For whom each SKU has been picked, given or carried over. Nothing else may be in that customer's order. */
  const pickedFor = new Set();
  /** The lines of the last message, and the SKUs that the host has ever given a price of its own. */
  let heard = [];
  const pricedByHost = new Set();
  const allow = (skus) => skus.forEach((each) => pickedFor.add(`${now()} ${each}`));
  const wanted = () =>
    [...new Map([...(isCancelling ? baseline : host), ...unsent])].filter(([, quantity]) => quantity > 0);

  world.onPost = ({ lines, unknownLines }) => {
    assert.ok(mayPost, 'It was posted without an edit or a call');
    const sent = new Map(
      [...lines, ...unknownLines.map(({ line }) => line)].map((line) => [line.sku, line.quantity]),
    );
    for (const { sku: code, quantity, price, priceSource, unavailable } of lines) {
      const offer = offered(code, now());
      assert.equal(unavailable, offer ? undefined : true, `${code} is marked wrongly`);
      const due = priceSource === 'given' ? HOSTS_PRICE : offer && priceAt(offer, quantity).price;
      assert.equal(price, due, `${quantity} of ${code} cost ${price} for ${now()}`);
      assert.ok(priceSource === 'catalogue' || pricedByHost.has(code), `${code} has been given no price`);
      assert.ok(pickedFor.has(`${now()} ${code}`), `${code} has come from another customer's draft`);
    }
    // A line that was left to the host may stand beside the same SKU as the user has picked it.
    const isLeft = (code) => unknownLines.some(({ line }) => line.sku === code);
    for (const [code, quantity] of wanted())
      assert.ok(sent.get(code) === quantity || isLeft(code), `${code} is lost`);
    for (const [code, quantity] of unsent)
      assert.ok(quantity > 0 || !sent.has(code) || isLeft(code), `${code} is back`);
    heard = [...lines, ...unknownLines.map(({ line }) => line)];
    [host, unsent, mayPost, isCancelling] = [sent, new Map(), false, false];
  };

  function edit(code, quantity, change) {
    const { isLeftWithHost, hostList, lists } = world.state;
    const shown = lineOf(isLeftWithHost ? hostList : lists.order, `id-${code}`)?.quantity ?? 0;
    if (!circumstances.isLoggedIn || shown === quantity) return;
    unsent.set(code, quantity);
    mayPost = true;
    world.dispatch({ type: 'edited', name: 'order', edit: change });
  }
  function leave(changes) {
    // A logout clears the lists, and says so. What the host holds must still come back.
    world.storage.clear();
    unsent.clear();
    world.change(changes);
    // It also drops a Cancel that still waited for prices, and the host keeps what it has.
    if (isCancelling && world.state.owed !== 'user')
      [isCancelling, baseline] = [false, world.state.opening ? baseline : host];
  }
  const forget = () =>
    ([host, unsent, baseline, mayPost, isCancelling] = [new Map(), new Map(), new Map(), false, false]);
  const hasButtons = page === 'loader';

  const steps = {
    tick(code, quantity, seenAs) {
      // The row may still show the prices of the customer before.
      const seen = seenAs === 'current' ? now() : seenAs;
      if (!offered(code, seen)) return;
      allow([code]);
      edit(code, quantity, { type: 'set', amounts: [{ option: held(code, seen), quantity }] });
    },
    untick: (code) => edit(code, 0, { type: 'remove', ids: [`id-${code}`] }),
    pack: (code) =>
      world.dispatch({ type: 'edited', name: 'pakd', edit: { type: 'tick', option: held(code) } }),
    answer: (place) => world.questions.length > 0 && world.answer(place % world.questions.length),
    fail: (place) => world.questions.length > 0 && world.fail(place % world.questions.length),
    retry: () => world.dispatch({ type: 'retry' }),
    give(lines) {
      host = baseline = new Map(lines.map((line) => [line.sku, line.quantity]));
      [mayPost, isCancelling] = [true, false];
      allow([...host.keys()]);
      for (const line of lines) if (line.price && !line.priceSource) pricedByHost.add(line.sku);
      world.dispatch({ type: 'hostLines', lines, owed: 'host' });
    },
    // The host hands back all that it was last sent, after an edit in its own table.
    echo: (code, quantity) =>
      steps.give(heard.map((line) => (line.sku === code ? { ...line, quantity } : line))),
    check() {
      mayPost = true;
      world.dispatch({ type: 'check' });
      world.answerAll();
      world.dispatch({ type: 'checked' });
    },
    switchCustomer(next) {
      const open = [
        ...host.keys(),
        ...baseline.keys(),
        ...(keptOf(world.state).lines ?? []).map((line) => line.sku),
      ];
      if (!isOrderRestored(world.state)) open.push(...world.state.lists.order.map((line) => line.sku));
      circumstances.audience = { customer: next };
      allow(open);
      mayPost = true;
      world.change({});
    },
    reopen(next) {
      forget();
      circumstances.audience = { customer: next };
      world.open();
    },
    reloadFrame() {
      // A bare frame starts afresh. The loader brings everything through.
      if (!hasButtons) forget();
      world.reloadFrame();
    },
    logIn(owner) {
      if (circumstances.isLoggedIn) return;
      if (owner === circumstances.owner) world.change({ isLoggedIn: true });
      else leave({ owner, isLoggedIn: true });
    },
    logOut: () => leave({ owner: null, isLoggedIn: false }),
    expire: () => world.change({ isLoggedIn: false }),
    send() {
      mayPost ||= isOrderRestored(world.state);
      world.dispatch({ type: 'sendDraft' });
    },
    discard() {
      world.dispatch({ type: 'discardDraft' });
    },
    confirm() {
      if (!hasButtons || !selectionOf(world.state) || world.state.isLeftWithHost) return;
      mayPost = true;
      world.dispatch({ type: 'confirmed' });
      baseline = host;
    },
    save() {
      if (!isCancelling) baseline = host;
      world.dispatch({ type: 'saved' });
    },
    cancel() {
      if (!hasButtons) return;
      [unsent, mayPost, isCancelling] = [new Map(), true, true];
      world.dispatch({ type: 'cancelled' });
    },
  };

  for (const [name, ...given] of sequence) {
    steps[name](...given);
    const { lists, unsent: waiting, owed } = world.state;
    if (waiting.length === 0 && !owed) mayPost = false;
    for (const line of listNames.flatMap((list) => lists[list]))
      assert.deepEqual(line, { ...line, ...flagsOf(lists, line.id) });
  }

  // Once the server answers again, nothing is left waiting, and the next edit still brings every line along.
  steps.logIn(circumstances.owner ?? 'mai');
  steps.retry();
  world.answerAll();
  assert.ok(selectionOf(world.state), 'Something is left waiting');
  const count = world.posts.length;
  steps.tick('A', 99, 'current');
  world.answerAll();
  assert.equal(world.posts.length, count + 1);
}

for (const page of ['frame', 'loader']) {
  test(`in a ${page} page no line is lost, mispriced or posted unasked, in any sequence of events`, () => {
    fc.assert(
      fc.property(customer, acts, (first, sequence) => play(page, first, sequence)),
      { seed: 20_261_225, numRuns: 2000 },
    );
  });
}
