import { screen } from '@testing-library/dom';
import { expect } from 'chai';
import { flushSync } from 'react-dom';
import { store } from '../app/store.ts';
import { cleanup, render } from '../testing/render.ts';
import { NoticeHost } from './notice-host.tsx';
import { noticesAtom, notify, notifySaved } from './notices.ts';

describe('notices', () => {
  const real = { setTimeout, error: console.error };
  let timers;
  let errors;

  /** Gives a notice with the clock held and the console watched. */
  function give(action) {
    window.setTimeout = (fire, ms) => timers.push({ fire, ms });
    console.error = (...parts) => errors.push(parts.join(' '));
    flushSync(action);
    window.setTimeout = real.setTimeout;
    console.error = real.error;
  }

  beforeEach(() => {
    [timers, errors] = [[], []];
    store.set(noticesAtom, []);
    render(<NoticeHost />);
  });
  afterEach(cleanup);

  it('show at the bottom for 5000 ms', () => {
    give(() => notify('logOut'));
    expect(screen.getByText('logOut').getBoundingClientRect().top).to.be.above(innerHeight - 80);
    expect(timers.map(({ ms }) => ms)).to.deep.equal([5000]);
    flushSync(timers[0].fire);
    expect(screen.queryByText('logOut')).to.equal(null);
  });

  it('confirm a save as positive, with a check icon', () => {
    give(notifySaved);
    const notice = screen.getByText('Saved').parentElement;
    expect(notice.dataset.tone).to.equal('positive');
    expect(notice.querySelectorAll('svg.lucide-check').length).to.equal(1);
  });

  it('go where they are told, and stay with a timeout of 0', () => {
    give(() => notify('Here', { position: 'top-right', timeout: 0 }));
    const { top, right } = screen.getByText('Here').getBoundingClientRect();
    expect([top < 80, right > innerWidth - 80, timers.length, errors.length]).to.deep.equal([
      true,
      true,
      0,
      0,
    ]);
  });

  it('count a repeat, and start its time again', () => {
    give(notifySaved);
    give(notifySaved);
    flushSync(timers[0].fire);
    expect(screen.getByText('Saved').parentElement.textContent).to.equal('Saved2');
  });

  it('log an invalid position, timeout or badge position, and still show', () => {
    give(() => notify('Odd', { position: 'middle', timeout: -1, badgePosition: 'top' }));
    expect(errors).to.deep.equal([
      'Invalid notification position: middle',
      'Invalid notification timeout: -1',
      'Invalid notification badge position: top',
    ]);
    expect(screen.getByText('Odd').closest('[data-position]').dataset.position).to.equal('bottom');
    expect(timers[0].ms).to.equal(5000);
  });
});
