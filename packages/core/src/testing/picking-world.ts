import { orderLines } from '../picking/embed/messages.ts';
import { reduce } from '../picking/reducer/reduce.ts';
import { initialState, keptOf } from '../picking/reducer/state.ts';
import { audienceKey } from '../picking/selection/audience.ts';
import { hold } from '../picking/selection/lists.ts';
import { readDraft, readList, writeDraft, writeFlags, writeList } from '../picking/selection/stored-lists.ts';
import { orderKey } from '../platform/storage/keys.ts';
import { memoryStore, sampleOption } from './samples.ts';

export const SKUS = ['A', 'B', 'C', 'ONLY-ANNA'];
const LEVELS = { anna: 100, bert: 200 };

const BREAK_FROM = 5;

/** Each customer has prices of their own for everything, with a break. Null is a variation that they must not have. */
export function offered(sku, customer) {
  if (!SKUS.includes(sku) || (sku === 'ONLY-ANNA' && customer === 'bert')) return null;
  const level = (LEVELS[customer] ?? 300) + SKUS.indexOf(sku);
  const breaks = [
    { minQuantity: 0, price: `${level}.00` },
    { minQuantity: BREAK_FROM, price: `${level - 10}.00` },
  ];
  return sampleOption(sku, { price: `${level}.00`, breaks });
}

export const held = (sku, customer) => hold(offered(sku, customer), audienceKey({ customer }));

/** The reducer with all that stands around it: real storage rules, a server that answers when told to, and a host. */
export function createWorld(page, customer) {
  const world = {
    storage: memoryStore(),
    circumstances: { owner: 'mai', isLoggedIn: true, audience: { customer }, max: Infinity },
    state: initialState(page),
    /** Lookups that have not been answered. */
    questions: [],
    posts: [],
    notices: [],
    onPost: (_post) => {},

    dispatch(event) {
      const { state, effects } = reduce(world.state, event);
      world.state = state;
      for (const effect of effects) carryOut(effect);
    },
    change(changes) {
      Object.assign(world.circumstances, changes);
      world.dispatch({ type: 'circumstances', ...world.circumstances });
    },
    answer(place = 0) {
      const [{ ticket, audience, references }] = world.questions.splice(place, 1);
      const options = references.map(({ id, sku }) => offered(sku ?? id.slice(3), audience.customer));
      world.dispatch({ type: 'answered', ticket, options });
    },
    fail(place = 0) {
      world.dispatch({ type: 'failed', ticket: world.questions.splice(place, 1)[0].ticket, message: 'Down' });
    },
    answerAll() {
      while (world.questions.length > 0) world.answer();
    },
    /** The session is known before the options are, as in a page that the loader has made. */
    open(kept = {}) {
      Object.assign(world, { state: initialState(page), questions: [] });
      world.dispatch({ type: 'circumstances', ...world.circumstances, audience: null });
      if (kept.lines) world.dispatch({ type: 'hostLines', ...structuredClone(kept) });
      world.change({});
    },
    reloadFrame: () => world.open(page === 'loader' ? keptOf(world.state) : {}),
  };

  function carryOut(effect) {
    const { storage } = world;
    const place = effect.holder && { ...effect.holder, contextId: 'SO-1' };
    if (effect.type === 'restore') {
      const read = (name) => (name === 'order' ? readDraft(storage, place) : readList(storage, name)).list;
      world.dispatch({
        type: 'restored',
        lists: Object.fromEntries(effect.names.map((name) => [name, read(name)])),
      });
    } else if (effect.type === 'store') {
      if (effect.name === 'order') writeDraft(storage, place, effect.list, 0);
      else writeList(storage, effect.name, effect.list);
    } else if (effect.type === 'storeFlags') {
      const key =
        effect.name === 'order' ? orderKey(place.owner, place.contextId, place.customer) : effect.name;
      writeFlags(storage, key, effect.lists);
    } else if (effect.type === 'lookUp') world.questions.push(effect);
    else if (effect.type === 'notify') world.notices.push(effect.message);
    else {
      world.posts.push({ ...effect, lines: orderLines(effect.list) });
      world.onPost(world.posts.at(-1));
    }
  }

  world.open();
  return world;
}
