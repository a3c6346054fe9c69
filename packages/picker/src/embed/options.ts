import { scopeOf } from '@varia/core/picking/embed/options.ts';
import type { PickerOptions } from '@varia/core/picking/embed/public-types.ts';
import type { Audience } from '@varia/core/picking/selection/audience.ts';
import { atom } from 'jotai';
import { loanAtom } from './loan.ts';
import { usesSingleSignOn } from './parent.ts';

/** What the host has asked for. It is null until that is known and valid. The shell asks for nothing. */
export const hostOptionsAtom = atom<PickerOptions | null>(null);
export const optionsAtom = atom((get): PickerOptions => get(hostOptionsAtom) ?? {});

/** The customer that a single sign-on token is held to, if any. It is undefined until there is a token. */
export const tokenCustomerAtom = atom<string | null | undefined>(usesSingleSignOn ? undefined : null);

const ownScopeAtom = atom((get) => {
  const options = get(optionsAtom);
  return scopeOf({ ...options, customer: options.customer || get(tokenCustomerAtom) });
});

const lentOptionsAtom = atom((get) => get(loanAtom)?.options);

export const scopeAtom = atom((get) => {
  const lent = get(lentOptionsAtom);
  return lent ? scopeOf(lent) : get(ownScopeAtom);
});

/** The scope without the locked filter, which limits what can be picked but not what an order may hold. */
export const audienceAtom = atom((get): Audience | null => {
  if (get(hostOptionsAtom) === null || get(tokenCustomerAtom) === undefined) return null;
  const { customer, currency, language } = get(ownScopeAtom);
  return { customer, currency, language };
});

export const maxAtom = atom((get) => get(optionsAtom).max ?? Infinity);
