import type { Failure } from '@varia/core/embed/messages.ts';
import type { PickerError } from '@varia/core/embed/public-types.ts';

export function pickerError({ code, message }: Failure): PickerError {
  return Object.assign(new Error(message), { name: 'PickerError', code });
}
