import { ApiError } from '@varia/core/api/api-error.ts';
import type { OutputOf } from '@varia/core/api/endpoint.ts';
import { getPickerContext } from '@varia/core/api/endpoints/variation-lists.ts';
import { checkOptions, scopeOf } from '@varia/core/embed/options.ts';
import type { PickerOptions } from '@varia/core/embed/public-types.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { whenServerReturns } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { api, sessionAtom, userIdAtom } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { wholeCatalogue } from '../browse/view.ts';
import { reportToHost } from '../embed/greeting.ts';
import { repriceOrder } from '../embed/host-link.ts';
import { audienceAtom, optionsAtom, scopeAtom } from '../embed/options.ts';
import { listsAtom } from '../selection/lists-state.ts';
import { applyAppearance } from './appearance.ts';

type Context = OutputOf<typeof getPickerContext>;

/** False until the options are known, which with the loader is a moment after the page is. */
export const isConfiguredAtom = atom(false);
/** Why the options cannot be followed. The picker then offers nothing, rather than the wrong prices. */
export const optionProblemAtom = atom<string | null>(null);
/** What the server made of the options. */
export const contextAtom = atom<Context | null>(null);
/** In memory, because an address that changes inside a frame adds to the host's Back history. */
export const viewAtom = atom(wholeCatalogue);

/** The context, or why the server refuses these options, or null if it cannot be asked now. */
async function askServer(options: PickerOptions): Promise<Context | string | null> {
  if (store.get(userIdAtom) === null) return null;
  return api
    .call(getPickerContext, scopeOf(options))
    .catch((error: unknown) =>
      error instanceof ApiError && [400, 403].includes(error.status) ? error.message : null,
    );
}

function showProblem(problem: string | null): void {
  if (problem === store.get(optionProblemAtom)) return;
  store.set(optionProblemAtom, problem);
  if (problem) reportToHost({ code: 'invalid_option', message: problem });
}

export async function checkWithServer(): Promise<void> {
  const options = store.get(optionsAtom);
  const answer = await askServer(options);
  if (answer === null || options !== store.get(optionsAtom)) return;
  showProblem(typeof answer === 'string' ? answer : null);
  if (typeof answer !== 'string') store.set(contextAtom, answer);
}

function apply(options: PickerOptions, changes: PickerOptions): void {
  const scope = JSON.stringify(store.get(scopeAtom));
  store.set(optionsAtom, options);
  applyAppearance(options);
  const view = store.get(viewAtom);
  const q = changes.query === undefined ? view.q : (changes.query ?? '');
  const isSameScope = scope === JSON.stringify(store.get(scopeAtom));
  if (!isSameScope || q !== view.q)
    store.set(viewAtom, { ...(isSameScope ? view : wholeCatalogue), q, page: 1 });
}

export function startWithOptions(given: unknown): void {
  const checked = checkOptions(given);
  store.set(isConfiguredAtom, true);
  if ('problem' in checked) return showProblem(checked.problem);
  apply(checked.options, checked.options);
  store.sub(sessionAtom, () => void checkWithServer());
  whenServerReturns(() => void checkWithServer());
  void checkWithServer();
}

/** Returns why the changes were refused, if they were. `prepare` runs before the server is asked about them. */
export async function changeOptions(
  given: unknown,
  prepare: (changes: PickerOptions) => Promise<unknown>,
): Promise<string | null> {
  const checked = checkOptions(given);
  if ('problem' in checked) return checked.problem;
  const changes = checked.options;
  const options = { ...store.get(optionsAtom), ...changes };
  const lineCount = store.get(listsAtom).order.length;
  if (changes.max && changes.max < lineCount)
    return `max: The selection already has ${formatCount(lineCount, 'line')}.`;

  const audience = JSON.stringify(store.get(audienceAtom));
  if (JSON.stringify(scopeOf(options)) !== JSON.stringify(store.get(scopeAtom))) {
    await prepare(changes);
    const answer = await askServer(options);
    if (typeof answer === 'string') return answer;
    store.set(contextAtom, answer);
    showProblem(null);
  }
  apply(options, changes);
  if (audience !== JSON.stringify(store.get(audienceAtom))) await repriceOrder();
  return null;
}
