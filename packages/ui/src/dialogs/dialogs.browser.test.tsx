import { screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'chai';
import { flushSync } from 'react-dom';
import { cleanup, render } from '../testing/render.ts';
import { DialogHost } from './dialog-host.tsx';
import { askForText, askToConfirm, showFailure, showServerError } from './dialogs.ts';

const user = userEvent.setup({ pointerEventsCheck: 0 });
const press = (name) => user.click(screen.getByRole('button', { name }));

describe('dialogs', () => {
  beforeEach(() =>
    render(
      <>
        <button type="button">Opener</button>
        <DialogHost />
      </>,
    ),
  );
  afterEach(cleanup);

  it('show a server error as persistent and negative, and give the focus back', async () => {
    await press('Opener');
    const closed = flushSync(() => showServerError(new Error('<b>Disk</b> is full')));
    const dialog = screen.getByRole('dialog', {
      name: 'Error:',
      description: 'Server Error: <b>Disk</b> is full',
    });
    expect(dialog.dataset.tone).to.equal('negative');

    await user.keyboard('{Escape}');
    await user.click(document.body);
    expect(dialog.isConnected).to.equal(true);

    await press('OK');
    await closed;
    expect(dialog.isConnected).to.equal(false);
    await waitFor(() => expect(document.activeElement.textContent).to.equal('Opener'));
  });

  it('wait their turn', async () => {
    void flushSync(() => showFailure('First', 'a'));
    void flushSync(() => showFailure('Second', 'b'));
    for (const name of ['First', 'Second']) {
      expect(screen.getByRole('heading').textContent).to.equal(name);
      await press('OK');
    }
  });

  it('disable a prompt’s OK, and Enter, until its value is valid', async () => {
    const answer = flushSync(() =>
      askForText({ title: 'Rename' }, { label: 'Name', isValid: (text) => text.length > 2 }),
    );
    const ok = screen.getByRole('button', { name: 'OK' });
    await user.keyboard('Os{Enter}{Control>}{Enter}{/Control}');
    expect([ok.disabled, ok.isConnected]).to.deep.equal([true, true]);
    await user.keyboard('lo');
    expect(ok.disabled).to.equal(false);
    await user.keyboard('{Enter}');
    expect(await answer).to.equal('Oslo');
  });

  it('take Escape for no and the button for yes', async () => {
    const ask = () => flushSync(() => askToConfirm({ title: 'Clear?', okLabel: 'Clear' }));
    const first = ask();
    await user.keyboard('{Escape}');
    const second = ask();
    await press('Clear');
    expect([await first, await second]).to.deep.equal([false, true]);
  });
});
