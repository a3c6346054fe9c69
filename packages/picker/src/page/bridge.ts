import type { Selection } from '@varia/core/picking/embed/public-types.ts';
import { isWaitingForServer, keptOf, selectionOf } from '@varia/core/picking/reducer/state.ts';
import { store } from '@varia/ui/app/store.ts';
import { logOut } from '@varia/ui/session/session-state.ts';
import { wrap } from 'comlink';
import { atom, type Atom } from 'jotai';
import { isModal, observePosts, usesSingleSignOn } from '../embed/parent.ts';
import { scan } from '../fast-entry/scans.ts';
import { invalidOrder, reportToHost } from '../host/greeting.ts';
import { exposeMethods } from '../loader/expose-methods.ts';
import type { FrameMethods, HostMethods, Kept } from '../loader/protocol.ts';
import { carriedOutAtom, dispatch, pickingAtom } from '../selection/picking.ts';
import { until } from '../selection/until.ts';
import { askToCancel, cancelOnEscape } from './ask-to-cancel.ts';
import {
  changeOptions,
  checkWithServer,
  givenOptionsAtom,
  optionProblemAtom,
  startWithOptions,
} from './configuration.ts';
import { cancelOrder, confirmOrder } from './confirm-and-cancel.ts';
import { loaderActionsAtom } from './loader-state.ts';
import { obstacleAtom } from './obstacle.ts';
import { createSingleSignOn } from './single-sign-on.ts';
import { createTurns } from './turns.ts';

const done = { value: undefined };

const keptAtom = atom((get): Kept => ({ ...keptOf(get(carriedOutAtom)), options: get(givenOptionsAtom) }));

function follow<Value>(source: Atom<Value>, listener: (value: Value) => unknown): void {
  store.sub(source, () => listener(store.get(source)));
}

/** It resolves when the server has answered or failed, and at once if there is no login to ask it with. */
const whenAsked = () => until((get) => !isWaitingForServer(get(pickingAtom)));

const whenSettled = async (): Promise<{ value: Selection }> => ({
  value: await until((get) => selectionOf(get(carriedOutAtom))),
});

/** The frame's side of the loader. */
export function serveLoader(callsPort: MessagePort, hostPort: MessagePort): void {
  const host = wrap<HostMethods>(hostPort);
  const sso = usesSingleSignOn ? createSingleSignOn((customer) => host.getToken(customer)) : null;

  observePosts((message) => {
    if (message.type === 'pickerError') void host.emit({ name: 'error', detail: message });
    if (message.type === 'pickerUnfinished')
      void host.emit({ name: 'unfinished', detail: { message: message.message } });
    if (message.type !== 'selectedOrder') return;
    const { data: lines, unknownLines = [], reason } = message;
    void host.emit({ name: 'change', detail: { lines, unknownLines, reason } });
  });
  follow(obstacleAtom, (obstacle) => host.explain(obstacle));
  const { inTurn, soon } = createTurns(() => host.explain(store.get(obstacleAtom)));

  async function confirm(deadline: number) {
    const answer = await confirmOrder(deadline);
    if ('value' in answer) void host.emit({ name: 'confirm', detail: answer.value });
    return answer;
  }

  function cancel() {
    cancelOrder();
    void host.emit({ name: 'cancel', detail: undefined });
  }

  const methods: FrameMethods = {
    ping: async () => done,

    start: (options, { lines, opening, owed = null, unsent, options: changed }) =>
      inTurn(async () => {
        if (Array.isArray(lines)) dispatch({ type: 'hostLines', lines, opening, owed, unsent });
        else if (lines !== undefined && lines !== null) reportToHost(invalidOrder);
        startWithOptions(changed ?? options);
        follow(keptAtom, (kept) => host.keep(kept));
        if (!store.get(optionProblemAtom)) await sso?.signOn().then(checkWithServer);
        await whenAsked();
        return [done];
      }),

    getSelection: () => inTurn(async () => [whenSettled()]),

    setSelection: (lines, seen) =>
      inTurn(async () => {
        if (!Array.isArray(lines)) return [{ failure: invalidOrder }];
        dispatch({ type: 'hostLines', lines, owed: 'host', seen });
        await whenAsked();
        return [whenSettled()];
      }),

    setOptions: (given) =>
      inTurn(async () => {
        const answer = await changeOptions(given, sso?.credentialsFor);
        await whenAsked();
        return [answer];
      }),

    scan: (code) => inTurn(async () => (void scan('order', { code: String(code) }), [done])),
    markSaved: () => soon(() => dispatch({ type: 'saved' })),
    confirm: (deadline) => inTurn(async () => [await confirm(deadline)]),
    cancel: () => soon(cancel),
    askToCancel: async () => (void askToCancel(cancel), done),

    logOut: () =>
      inTurn(async () => {
        if (sso) sso.signOff();
        else logOut();
        return [done];
      }),
  };
  exposeMethods(callsPort, methods);

  store.set(loaderActionsAtom, {
    confirm: () => confirm(Infinity),
    // In a page, Cancel stands beside the order for as long as that is open, and takes lines off the host's screen.
    cancel: isModal ? cancel : () => void askToCancel(cancel),
    signOn: () => void sso?.signOn(),
  });
  if (isModal) cancelOnEscape(cancel);
}
