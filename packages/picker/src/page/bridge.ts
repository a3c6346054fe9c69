import { asHostLines } from '@varia/core/embed/host-order.ts';
import { orderLines, type Failure } from '@varia/core/embed/messages.ts';
import type { Selection } from '@varia/core/embed/public-types.ts';
import { isServerDownAtom } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { logOut, userIdAtom } from '@varia/ui/session/session-state.ts';
import { wrap } from 'comlink';
import { atom, type Atom } from 'jotai';
import { invalidOrder, reportToHost } from '../embed/greeting.ts';
import {
  giveLines,
  incomingAtom,
  leftWithHostAtom,
  openingAtom,
  restoreOpening,
  resumeLeftOrder,
  settleOrder,
  sharedOrderAtom,
  unknownLinesAtom,
} from '../embed/host-link.ts';
import { isModal, observePosts, usesSingleSignOn } from '../embed/parent.ts';
import { whenLookupsEnd } from '../fast-entry/add-lines.ts';
import { exposeMethods } from '../loader/expose-methods.ts';
import type { Answer, FrameMethods, HostMethods, Kept } from '../loader/protocol.ts';
import { applyWaitingEdits } from '../selection/after-paint.ts';
import { listsAtom } from '../selection/lists-state.ts';
import { cancelOnEscape } from './cancel-on-escape.ts';
import { changeOptions, checkWithServer, optionProblemAtom, startWithOptions } from './configuration.ts';
import { loaderActionsAtom, signOnProblemAtom } from './loader-state.ts';
import { createSingleSignOn } from './single-sign-on.ts';

const done = { value: undefined };
const notLoaded: Failure = {
  code: 'unreachable',
  message: 'The lines could not be looked up, so nothing was confirmed.',
};

const keptAtom = atom((get): Kept => {
  const shared = get(sharedOrderAtom) ?? get(leftWithHostAtom);
  return {
    lines: get(incomingAtom)?.lines ?? (shared ? asHostLines(shared) : undefined),
    opening: get(openingAtom)?.lines,
  };
});

const obstacleAtom = atom((get): Failure | null => {
  const [optionProblem, signOnProblem] = [get(optionProblemAtom), get(signOnProblemAtom)];
  if (get(isServerDownAtom))
    return {
      code: 'unreachable',
      message: 'Varia cannot be reached. The picker keeps the lines, and keeps trying.',
    };
  if (optionProblem) return { code: 'invalid_option', message: optionProblem };
  if (signOnProblem) return { code: 'token_failed', message: signOnProblem };
  if (get(userIdAtom) !== null) return null;
  return {
    code: 'login_required',
    message: 'Nobody has logged in to the picker. It keeps the lines until someone does.',
  };
});

function follow<Value>(source: Atom<Value>, listener: (value: Value) => unknown): void {
  store.sub(source, () => listener(store.get(source)));
}

function selection(): Selection {
  const lists = store.get(listsAtom);
  const { list: order, unknownLines } = store.get(leftWithHostAtom) ?? {
    list: lists.order,
    unknownLines: store.get(unknownLinesAtom),
  };
  return { lines: orderLines({ ...lists, order }), unknownLines };
}

/** The selection, once no lines of the host's are still to be looked up. */
function whenSettled(): Promise<{ value: Selection }> {
  return new Promise((resolve) => {
    function check() {
      if (store.get(incomingAtom)) return;
      stop();
      resolve({ value: selection() });
    }
    const stop = store.sub(incomingAtom, check);
    check();
  });
}

/**
 * Calls take effect in the order in which they were made. `step` holds up the next call. The answer that it
 * returns does not, since that may have to wait for a login.
 */
function createTurns(flushEvents: () => unknown) {
  let turn: Promise<unknown> = Promise.resolve();
  return async <Value>(
    step: () => Promise<[Answer<Value> | Promise<Answer<Value>>]>,
  ): Promise<Answer<Value>> => {
    const taken = turn.then(applyWaitingEdits).then(step);
    turn = taken.catch(console.error);
    const answer = await (await taken)[0];
    // Events take the other port. A host is to have heard those of a call by the time that it resolves.
    await flushEvents();
    return answer;
  };
}

/** The frame's side of the loader. */
export function serveLoader(callsPort: MessagePort, hostPort: MessagePort): void {
  const host = wrap<HostMethods>(hostPort);
  const sso = usesSingleSignOn ? createSingleSignOn((customer) => host.getToken(customer)) : null;

  observePosts((message) => {
    if (message.type === 'pickerError') void host.emit({ name: 'error', detail: message });
    if (message.type !== 'selectedOrder') return;
    const { data: lines, unknownLines = [], reason } = message;
    void host.emit({ name: 'change', detail: { lines, unknownLines, reason } });
  });
  follow(keptAtom, (kept) => host.keep(kept));
  follow(obstacleAtom, (obstacle) => host.explain(obstacle));
  const inTurn = createTurns(() => host.explain(store.get(obstacleAtom)));

  const methods: FrameMethods = {
    ping: async () => done,

    start: (options, { lines, opening }) =>
      inTurn(async () => {
        startWithOptions(options);
        if (Array.isArray(lines)) await giveLines(lines, null, opening);
        else if (lines !== undefined && lines !== null) reportToHost(invalidOrder);
        if (!store.get(optionProblemAtom)) await sso?.signOn().then(checkWithServer);
        return [done];
      }),

    getSelection: () => inTurn(async () => [whenSettled()]),

    setSelection: (lines) =>
      inTurn(async () => {
        if (!Array.isArray(lines)) return [{ failure: invalidOrder }];
        await giveLines(lines, 'host');
        return [whenSettled()];
      }),

    setOptions: (given) => inTurn(async () => [await changeOptions(given, sso?.credentialsFor)]),

    // Unlike lines, a confirmation is not kept for later: a host that was told of a failure must not get one.
    confirm: (deadline) =>
      inTurn(async () => {
        await Promise.all([resumeLeftOrder(), whenLookupsEnd()]);
        if (store.get(incomingAtom) || Date.now() > deadline)
          return [{ failure: store.get(obstacleAtom) ?? notLoaded }];
        settleOrder();
        const value = selection();
        void host.emit({ name: 'confirm', detail: value });
        return [{ value }];
      }),

    cancel: () =>
      inTurn(async () => {
        await restoreOpening();
        void host.emit({ name: 'cancel', detail: undefined });
        return [done];
      }),

    logOut: () =>
      inTurn(async () => {
        if (sso) sso.signOff();
        else logOut();
        return [done];
      }),
  };
  exposeMethods(callsPort, methods);

  const cancel = () => void methods.cancel();
  store.set(loaderActionsAtom, {
    confirm: () => void methods.confirm(Infinity),
    cancel,
    signOn: () => void sso?.signOn(),
  });
  if (isModal) cancelOnEscape(cancel);
}
