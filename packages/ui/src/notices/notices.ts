import { t } from '@varia/core/platform/i18n/translate.ts';
import { atom } from 'jotai';
import { Check, type LucideIcon } from 'lucide-react';
import * as v from 'valibot';
import { store } from '../app/store.ts';

const corners = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;
const positions = [...corners, 'top', 'bottom', 'left', 'right', 'center'] as const;

export interface Notice {
  message: string;
  tone: 'neutral' | 'positive' | 'negative';
  icon?: LucideIcon;
  position: (typeof positions)[number];
  /** In milliseconds. With 0 it stays until it is dismissed. */
  timeout: number;
  /** Where the count shows when the same notice is given again. */
  badgePosition: (typeof corners)[number];
  count: number;
}

export const noticesAtom = atom<Notice[]>([]);

/** A wrong option is the programmer's mistake, and no reason to keep the message from the user. */
function checked<Value>(
  name: string,
  schema: v.GenericSchema<Value>,
  given: unknown,
  fallback: Value,
): Value {
  if (given === undefined) return fallback;
  if (v.is(schema, given)) return given;
  console.error(`Invalid notification ${name}:`, given);
  return fallback;
}

export const noticeKey = ({ position, tone, message }: Notice) => `${position} ${tone} ${message}`;

export function dismiss(notice: Notice): void {
  store.set(noticesAtom, (notices) => notices.filter((other) => other !== notice));
}

export function notify(message: string, options: Partial<Omit<Notice, 'message' | 'count'>> = {}): void {
  const notice: Notice = {
    message,
    tone: options.tone ?? 'neutral',
    icon: options.icon,
    position: checked('position', v.picklist(positions), options.position, 'bottom'),
    timeout: checked(
      'timeout',
      v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 31 - 1)),
      options.timeout,
      5000,
    ),
    badgePosition: checked('badge position', v.picklist(corners), options.badgePosition, 'top-left'),
    count: 1,
  };
  const notices = store.get(noticesAtom);
  const same = notices.find((other) => noticeKey(other) === noticeKey(notice));
  if (same) notice.count += same.count;
  store.set(
    noticesAtom,
    same ? notices.map((other) => (other === same ? notice : other)) : [...notices, notice],
  );
  if (notice.timeout > 0) setTimeout(() => dismiss(notice), notice.timeout);
}

/** It must not stand beside the failure of the next save. */
export function dismissSaved(): void {
  store.set(noticesAtom, (notices) => notices.filter(({ message }) => message !== t('Saved')));
}

export function notifySaved(): void {
  notify(t('Saved'), { tone: 'positive', icon: Check });
}
