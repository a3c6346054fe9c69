import type { Failure } from '@varia/core/picking/embed/messages.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { isServerDownAtom } from '@varia/ui/app/connection.ts';
import { userIdAtom } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { pickingAtom } from '../selection/picking.ts';
import { optionProblemAtom } from './configuration.ts';
import { signOnProblemAtom } from './loader-state.ts';

const lookupFailureAtom = atom((get) => get(pickingAtom).question?.failure ?? null);

/** Why a call of the host's may be left waiting. */
export const obstacleAtom = atom((get): Failure | null => {
  const optionProblem = get(optionProblemAtom);
  const signOnProblem = get(signOnProblemAtom);
  const lookupFailure = get(lookupFailureAtom);
  if (get(isServerDownAtom))
    return {
      code: 'unreachable',
      message: t('Varia cannot be reached. The picker keeps the lines, and keeps trying.'),
    };
  if (optionProblem) return { code: 'invalid_option', message: optionProblem };
  if (signOnProblem) return { code: 'token_failed', message: signOnProblem };
  if (get(userIdAtom) === null)
    return {
      code: 'login_required',
      message: t('Nobody has logged in to the picker. It keeps the lines until someone does.'),
    };
  return lookupFailure === null
    ? null
    : {
        code: 'unreachable',
        message: t('The lines could not be looked up. {lookupFailure}', { lookupFailure }),
      };
});
