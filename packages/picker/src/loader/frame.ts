import type { MountOptions } from '@varia/core/picking/embed/public-types.ts';
import { pickerError } from './picker-error.ts';

export const DEFAULT_TITLE = 'Pick products';

// Bundled into a host's own script, this file's address no longer tells where Varia is.
const loadedFrom = /^https?:.*\/picker\/embed\./.exec(import.meta.url)?.[0];

/** Styles go through the CSSOM, which a host's Content-Security-Policy allows where it forbids attributes. */
export function append<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  style: string,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
) {
  const element = document.createElement(tag);
  element.style.cssText = style;
  Object.assign(element, properties);
  return parent.appendChild(element);
}

export function createFrame(parent: Element, options: MountOptions, isModal: boolean) {
  const { url = loadedFrom, contextId, getToken, theme, locale, title = DEFAULT_TITLE } = options;
  if (!url) throw pickerError({ code: 'invalid_option', message: 'url: Say where Varia is.' });
  const address = new URL('/picker/', new URL(url, location.href));
  // Only what the frame must know before it is connected. The theme is here to spare a flash of the other.
  const parameters = { loader: isModal ? 'modal' : 'inline', sso: getToken && 1, contextId, theme, locale };
  for (const [name, value] of Object.entries(parameters))
    if (value) address.searchParams.set(name, String(value));

  const note = append(parent, 'p', 'margin:0', { role: 'alert' });
  const frame = append(
    parent,
    'iframe',
    'display:block;flex:1;width:100%;height:100%;min-height:320px;border:0',
    {
      title,
      src: address.href,
      allow: 'camera',
    },
  );
  return {
    frame,
    origin: address.origin,
    /** A problem takes the place of the browser's own error page. Null shows the frame again. */
    show: (problem: string | null) => {
      note.textContent = problem;
      note.style.padding = problem ? '24px' : '';
      frame.style.display = problem ? 'none' : 'block';
    },
    remove: () => {
      note.remove();
      frame.remove();
    },
  };
}
