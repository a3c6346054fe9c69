import { expect } from 'chai';
import * as v from 'valibot';
import { createLocalStore } from './local-store.ts';

describe('the local store', () => {
  const open = () => createLocalStore(() => localStorage);
  afterEach(() => localStorage.clear());

  it('keeps a value for the next page', () => {
    open().write('key', { a: 1 });
    expect(open().read('key', v.object({ a: v.number() }))).to.deep.equal({ a: 1 });
  });

  it('reads what is damaged or of another shape as missing', () => {
    localStorage.setItem('broken', '{"a":');
    localStorage.setItem('other', '[1]');
    expect(open().read('broken', v.unknown())).to.equal(null);
    expect(open().read('other', v.string())).to.equal(null);
  });

  it('holds in memory what does not fit, and leaves no older value behind', () => {
    const store = open();
    const huge = 'x'.repeat(12e6);
    store.write('key', 'old');
    store.write('key', huge);
    expect(store.read('key', v.string()) === huge).to.equal(true);
    expect(localStorage.getItem('key')).to.equal(null);
    store.write('key', 'small again');
    expect(open().read('key', v.string())).to.equal('small again');
  });
});
