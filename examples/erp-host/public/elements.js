// Names come from a catalogue, so they are set as text and never as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const created = document.createElement(tag);
  Object.assign(created, properties);
  created.append(...children);
  return created;
}

/** @type {(id: string, ...content: (Node | string)[]) => void} */
export const fill = (id, ...content) => document.getElementById(id)?.replaceChildren(...content);
