import { waitFor } from '@testing-library/dom';
import { expect } from 'chai';
import { keepUnder } from './place-under.ts';

describe('a panel under its anchor', () => {
  it('moves above it when it grows too tall for the room below', async () => {
    const [anchor, panel, content] = ['div', 'div', 'div'].map((tag) => document.createElement(tag));
    anchor.style.cssText = 'position: fixed; bottom: 70px; width: 100px; height: 30px';
    panel.style.cssText =
      'position: fixed; width: 100px; overflow: auto; max-height: min(300px, var(--room, 300px))';
    content.style.height = '20px';
    panel.append(content);
    document.body.append(anchor, panel);
    const placing = new AbortController();
    keepUnder(anchor, panel, placing.signal);
    const { top, bottom } = anchor.getBoundingClientRect();
    await waitFor(() => expect(panel.getBoundingClientRect().top).to.equal(bottom + 4));

    content.style.height = '150px';
    await waitFor(() => expect(panel.getBoundingClientRect()).to.include({ bottom: top - 4, height: 150 }));
    placing.abort();
    anchor.remove();
    panel.remove();
  });
});
