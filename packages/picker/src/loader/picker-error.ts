import type { Failure } from '@varia/core/picking/embed/messages.ts';
import type { PickerError } from '@varia/core/picking/embed/public-types.ts';

export function pickerError({ code, message }: Failure): PickerError {
  return Object.assign(new Error(message), { name: 'PickerError', code });
}
