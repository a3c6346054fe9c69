import { limits } from '@varia/core/platform/limits.ts';

/** Lowers limits until the test ends, for a server in the test's own process. A schema has taken its bounds already. */
export function lowerLimits(t, lower) {
  const usual = { ...limits };
  Object.assign(limits, lower);
  t.after(() => Object.assign(limits, usual));
}
