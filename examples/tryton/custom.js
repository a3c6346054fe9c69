// Adds "Add from Varia" to the action menu of a sale. Tryton's web client loads this file from its own folder.

/** Sao's own calls show their errors in a dialog, which would lie behind the picker's modal. This one throws them. */
async function callSale(method, ...params) {
  const session = Sao.Session.current_session;
  const response = await fetch(`/${session.database}/`, {
    method: 'POST',
    headers: {
      authorization: `Session ${session.get_auth()}`,
      'content-type': 'application/json',
      'x-requested-with': 'XMLHttpRequest',
    },
    body: JSON.stringify({
      id: 1,
      method: `model.sale.sale.${method}`,
      params: [...params, session.context],
    }),
  }).catch(() => null);
  if (!response?.ok)
    throw new Error(
      response?.status === 401
        ? 'Your session has ended. Log in again in another tab.'
        : 'Tryton cannot be reached.',
    );
  const { result, error } = await response.json();
  if (error) throw new Error(error[0] === 'UserError' ? error[1][0] : error[0]);
  return result;
}

async function addFromVaria() {
  const { screen } = Sao.Tab.tabs.get_current();
  // A plugin is called whether or not the form has been saved.
  const isSaved = await screen.save_current().then(
    () => screen.current_record?.id >= 0,
    () => jQuery.when(false),
  );
  if (!isSaved) throw new Error('Fill in the party and the other required fields first.');
  const { id } = screen.current_record;
  const { openedAt, ...options } = await callSale('varia_options', id);
  const { open } = await import(`${options.url}/picker/embed.js`).catch(() => {
    throw new Error('Varia cannot be reached.');
  });
  await open({
    ...options,
    theme: 'light',
    accent: '#267f82',
    locale: Sao.i18n.getlang(),
    getToken: () => callSale('varia_token', id),
    save({ lines, unknownLines }) {
      const untouched = unknownLines.map(({ line }) => line.meta);
      return callSale('varia_take', id, lines, untouched, openedAt);
    },
  });
  await screen.reload([id], true);
}

const run = () => addFromVaria().catch(({ message }) => Sao.common.warning.run(message, 'Varia'));

Sao.Plugins.push({ get_plugins: (model) => (model === 'sale.sale' ? [['Add from Varia', run]] : []) });
