// A lint rule that refuses what the oldest promised browsers lack, by MDN's data.
// eslint-plugin-compat does not see static methods such as URL.canParse, nor the methods of an element.
import { createRequire } from 'node:module';
import { oldestBrowsers } from '../build/oldest-browsers.mjs';

/**
 * @typedef {import('@mdn/browser-compat-data').Identifier} Feature
 * @typedef {{ type: string, name?: string, computed?: boolean, object: Node, property: Node, callee: Node }} Node
 */

/** @type {import('@mdn/browser-compat-data').CompatData} */
const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const interfaces = new Map(
  Object.entries(/** @type {Record<string, Feature>} */ ({ ...api, ...javascript['builtins'] })),
);
const instances = new Map(
  Object.entries({
    document: 'Document',
    navigator: 'Navigator',
    location: 'Location',
    crypto: 'Crypto',
    window: 'Window',
  }),
);

const versionOf = (/** @type {unknown} */ text) => parseFloat(String(text).replace('≤', ''));

/** The first of the browsers that lacks it. */
function lackedBy(/** @type {Feature | undefined} */ feature) {
  const { support } = feature?.['__compat'] ?? {};
  const lacking = oldestBrowsers.find(
    ([browser, version]) =>
      ![support?.[browser] ?? []]
        .flat()
        .some(
          ({ flags, prefix, version_added: added, version_removed: removed }) =>
            !flags && !prefix && versionOf(added) <= version && !(versionOf(removed) <= version),
        ),
  );
  return support && lacking?.join(' ');
}

/** Without types, a method is known only by its name. This has those of several words that an element or a built-in object has, and null for one that is old anywhere. */
const newMethods = new Map();
for (const [owner, members] of interfaces)
  for (const [name, feature] of Object.entries(members)) {
    const browser = lackedBy(/** @type {Feature} */ (feature));
    const isCommon =
      /^(HTML(Input|Select|Dialog|Form)?)?Element$|^(Node|Document|Response|Blob|URLSearchParams)$/.test(
        owner,
      ) || !(owner in api);
    if (!browser) newMethods.set(name, null);
    else if (isCommon && /^[a-z]+[A-Z]/.test(name) && !newMethods.has(name)) newMethods.set(name, browser);
  }

/** @param {{ report: (problem: { node: Node, message: string }) => void }} context */
function create(context) {
  /** @type {(node: Node, name: string | undefined, browser: string | undefined) => void} */
  const refuse = (node, name, browser) => {
    if (browser) context.report({ node, message: `${browser} lacks ${name}.` });
  };
  const interfaceOf = (/** @type {Node} */ { name = '' }) =>
    interfaces.get(instances.get(name) ?? (/^[A-Z]/.test(name) ? name : ''));
  return {
    MemberExpression(/** @type {Node} */ node) {
      const { name = '' } = node.property;
      const owner = node.computed ? undefined : interfaceOf(node.object);
      refuse(node, `${node.object.name}.${name}`, lackedBy(owner?.[`${name}_static`] ?? owner?.[name]));
    },
    CallExpression(/** @type {Node} */ { callee }) {
      if (callee.type === 'Identifier')
        refuse(
          callee,
          callee.name,
          lackedBy(api['Window']?.[/[A-Z]/.test(callee.name ?? '') ? (callee.name ?? '') : '']),
        );
      else if (callee.type === 'MemberExpression' && !interfaceOf(callee.object))
        refuse(callee, callee.property.name, newMethods.get(callee.property.name));
    },
    NewExpression: (/** @type {Node} */ { callee }) =>
      refuse(callee, callee.name, lackedBy(interfaceOf(callee))),
  };
}

export default { meta: { name: 'browsers' }, rules: { supported: { create } } };
