import { createLocalStore } from '@varia/core/platform/storage/local-store.ts';
import { getDefaultStore } from 'jotai';

/** The page's atoms. Code outside React, such as a message from the host, reaches them through this. */
export const store = getDefaultStore();

export const localStore = createLocalStore(() => window.localStorage);
