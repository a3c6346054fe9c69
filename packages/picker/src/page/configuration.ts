import { getPickerContext } from '@varia/core/contract/variation-lists.ts';
import { checkOptions, scopeOf } from '@varia/core/picking/embed/options.ts';
import type { PickerOptions } from '@varia/core/picking/embed/public-types.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { ApiClient } from '@varia/core/platform/api/client.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatCount } from '@varia/core/platform/formats/numbers.ts';
import { whenServerReturns } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { api, sessionAtom, userIdAtom } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { wholeCatalogue } from '../browse/view.ts';
import { hostOptionsAtom, optionsAtom, scopeAtom } from '../embed/options.ts';
import { reportToHost } from '../host/greeting.ts';
import type { Answer } from '../loader/protocol.ts';
import { listsAtom } from '../selection/picking.ts';
import { applyAppearance } from './appearance.ts';

type Context = OutputOf<typeof getPickerContext>;

/** False until the options are known, which with the loader is a moment after the page is. */
export const isConfiguredAtom = atom(false);
/** Why the options cannot be followed. The picker then offers nothing, rather than the wrong prices. */
export const optionProblemAtom = atom<string | null>(null);
/** The options as the host gave them, right or wrong. A later change is made to these. */
export const givenOptionsAtom = atom<object>({});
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
  const options = store.get(hostOptionsAtom);
  const answer = options && (await askServer(options));
  if (answer === null || options !== store.get(hostOptionsAtom)) return;
  showProblem(typeof answer === 'string' ? answer : null);
  if (typeof answer !== 'string') store.set(contextAtom, answer);
}

function apply(options: PickerOptions, changes: PickerOptions): void {
  const scope = JSON.stringify(store.get(scopeAtom));
  store.set(hostOptionsAtom, options);
  applyAppearance(options);
  const view = store.get(viewAtom);
  const q = changes.query === undefined ? view.q : (changes.query ?? '');
  const isSameScope = scope === JSON.stringify(store.get(scopeAtom));
  if (!isSameScope || q !== view.q)
    store.set(viewAtom, { ...(isSameScope ? view : wholeCatalogue), q, page: 1 });
}

export function startWithOptions(given: unknown): void {
  const checked = checkOptions(given);
  store.set(givenOptionsAtom, Object(given));
  store.sub(sessionAtom, () => void checkWithServer());
  whenServerReturns(() => void checkWithServer());
  if ('problem' in checked) showProblem(checked.problem);
  else apply(checked.options, checked.options);
  store.set(isConfiguredAtom, true);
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
  const whole = checkOptions({ ...store.get(givenOptionsAtom), ...Object(given) });
  if ('problem' in checked) return refusal(checked.problem);
  if ('problem' in whole) return refusal(whole.problem);
  const changes = checked.options;
  const options = whole.options;
  const lineCount = store.get(listsAtom).order.length;
  if (changes.max && changes.max < lineCount)
    return refusal(`max: The selection already has ${formatCount(lineCount, 'line')}.`);

  const isFirst = store.get(hostOptionsAtom) === null;
  const scope = scopeOf(options);
  const before = scopeOf(store.get(optionsAtom));
  const credentials =
    isFirst || scope.customer !== before.customer
      ? await credentialsFor?.(scope.customer ?? null)
      : undefined;
  if (credentials && 'failure' in credentials) return credentials;
  if (isFirst || JSON.stringify(scope) !== JSON.stringify(before)) {
    const answer = await askServer(options, credentials?.value.client);
    if (typeof answer === 'string') return refusal(answer);
    store.set(contextAtom, answer);
    showProblem(null);
  }
  // The token comes first, since the new options have the lines priced again at once.
  credentials?.value.adopt();
  store.set(givenOptionsAtom, options);
  apply(options, isFirst ? options : changes);
  if (!store.get(contextAtom)) void checkWithServer();
  return { value: undefined };
}
