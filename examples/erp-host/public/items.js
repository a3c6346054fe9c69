// Shows the item table that ../sync.mjs keeps.
import { element, fill } from './elements.js';
import { varia } from './settings.js';

/** @typedef {import('../sync.mjs').Item} Item */

const form = document.querySelector('form');
const [soughtField, keyField] = document.querySelectorAll('input');

const rowOf = (/** @type {Item} */ { name, sku, unit, code, price, currency, isActive }) =>
  element(
    'tr',
    {},
    element('td', {}, name, element('small', {}, isActive ? sku : `${sku} · Disabled`)),
    element('td', { className: 'number' }, code ?? '–'),
    element('td', { className: 'number' }, price === null ? '–' : `${price} ${currency} / ${unit}`),
  );

/** @param {RequestInit} [request] */
async function show(request) {
  const sought = soughtField?.value ?? '';
  const answer = await fetch(`/items?q=${encodeURIComponent(sought)}`, request).catch(() => null);
  if (!answer) return fill('notice', 'The example ERP cannot be reached.');
  const { problem, syncedAt, total, items } = await answer.json();
  if (sought !== soughtField?.value) return undefined;
  const isInStep = syncedAt !== null && problem === null;
  form?.toggleAttribute('hidden', isInStep);
  fill('state', isInStep ? 'In step with Varia' : 'Not connected');
  if (document.getElementById('notice')?.textContent !== (problem ?? '')) fill('notice', problem ?? '');
  fill('items', ...items.map(rowOf));
  return fill('count', total > items.length ? `The newest ${items.length} of ${total}` : `Items: ${total}`);
}

document.getElementById('keys')?.setAttribute('href', `${varia}/#/admin/api-keys`);
form?.addEventListener('submit', (event) => {
  event.preventDefault();
  void show({
    method: 'POST',
    headers: { 'varia-api-key': encodeURIComponent(keyField?.value.trim() ?? '') },
  });
});
soughtField?.addEventListener('input', () => void show());
setInterval(show, 1000);
await show();
