import { ApiError } from '@varia/core/api/api-error.ts';
import type { ApiClient } from '@varia/core/api/client.ts';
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
import { optionsAtom, scopeAtom } from '../embed/options.ts';
import type { Answer } from '../loader/protocol.ts';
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
async function askServer(options: PickerOptions, client = api): Promise<Context | string | null> {
  if (store.get(userIdAtom) === null && client === api) return null;
  return client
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

/** Another token, to try the changes with and to take if they are accepted. */
export interface Credentials {
  client: ApiClient;
  adopt: () => void;
}

/** All of the changes, or none. */
export async function changeOptions(
  given: unknown,
  credentialsFor?: (customer: string | null) => Promise<Answer<Credentials>>,
): Promise<Answer<void>> {
  const refusal = (message: string) => ({ failure: { code: 'invalid_option', message } }) as const;
  const checked = checkOptions(given);
  if ('problem' in checked) return refusal(checked.problem);
  const changes = checked.options;
  const [options, before] = [{ ...store.get(optionsAtom), ...changes }, store.get(scopeAtom)];
  const scope = scopeOf(options);
  const lineCount = store.get(listsAtom).order.length;
  if (changes.max && changes.max < lineCount)
    return refusal(`max: The selection already has ${formatCount(lineCount, 'line')}.`);

  const credentials =
    scope.customer === before.customer ? undefined : await credentialsFor?.(scope.customer ?? null);
  if (credentials && 'failure' in credentials) return credentials;
  if (JSON.stringify(scope) !== JSON.stringify(before)) {
    const answer = await askServer(options, credentials?.value.client);
    if (typeof answer === 'string') return refusal(answer);
    store.set(contextAtom, answer);
    showProblem(null);
  }
  apply(options, changes);
  credentials?.value.adopt();
  if ((['customer', 'currency', 'language'] as const).some((name) => scope[name] !== before[name]))
    await repriceOrder();
  return { value: undefined };
}
