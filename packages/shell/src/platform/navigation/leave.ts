import { paths } from '@varia/core/office/paths.ts';
import { logOut } from '@varia/ui/session/session-state.ts';
import { mayLeave, navigate } from './location.ts';

/** Logs out, unless the user would rather keep what is unsaved. */
export async function leave(): Promise<void> {
  if (!(await mayLeave(paths.default))) return;
  logOut();
  navigate(paths.default);
}
