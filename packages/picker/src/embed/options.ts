import { scopeOf } from '@varia/core/embed/options.ts';
import type { PickerOptions } from '@varia/core/embed/public-types.ts';
import { atom } from 'jotai';

/** What the host has asked for. The shell has none. */
export const optionsAtom = atom<PickerOptions>({});

export const scopeAtom = atom((get) => scopeOf(get(optionsAtom)));

/** The scope without the locked filter, which limits what can be picked but not what an order may hold. */
export const audienceAtom = atom((get) => scopeOf({ ...get(optionsAtom), filter: null }));

export const maxAtom = atom((get) => get(optionsAtom).max ?? Infinity);
