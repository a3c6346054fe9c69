import type { Mount } from '@varia/core/picking/embed/public-types.ts';
import { createPicker } from './create-picker.ts';
import { openModal } from './modal.ts';
import { pickerError } from './picker-error.ts';

/** @public */
export const open = openModal;

/** @public */
export const mount: Mount = (element, options = {}) => {
  const parent = typeof element === 'string' ? document.querySelector(element) : element;
  if (!parent)
    throw pickerError({ code: 'invalid_option', message: 'There is no such element to mount in.' });
  return createPicker(parent, options, false).picker;
};
