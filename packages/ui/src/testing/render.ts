import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

let remove = () => {};

/** Shows these elements until `cleanup`, and returns the element around them. */
export function render(content) {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  flushSync(() => root.render(content));
  remove = () => {
    root.unmount();
    container.remove();
  };
  return container;
}

export const cleanup = () => remove();
