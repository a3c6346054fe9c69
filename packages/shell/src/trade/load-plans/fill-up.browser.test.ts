import { waitFor } from '@testing-library/dom';
import {
  all,
  allOf,
  expectAccessible,
  expectCount,
  expectText,
  nth,
  textOf,
  the,
  theDialog,
  theRow,
} from '@varia/ui/testing/find.ts';
import { press, select } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { call, card, openScreen, OSLO, reopen, save } from '../../testing/shell.ts';

// Each file has a page of its own, so no other test is without WebGL.
HTMLCanvasElement.prototype.getContext = () => null;

describe('the load of an order', () => {
  it('has one answer, is filled up by a plan, and shows that without WebGL too', async () => {
    const containers = card('Containers');
    await openScreen('/order/detail/1');
    await expectText(containers, 'Fits in 1 × 40GP');
    await waitFor(() => expect(textOf(containers())).not.to.include('About'));
    await select('Target container', '40HC');
    await press('Fill up');
    await expectText(theDialog(), 'Fits in 1 × 40HC');
    await expectCount(all('img', /^From/), 2);
    await expectAccessible();
    const [, filled] = /→ (\d+)/.exec(theRow(OSLO, nth(allOf('table'), 0))().innerText);
    await press('Fill up');
    await expectText(containers, 'Fits in 1 × 40HC');
    await save();
    const { lines, targetContainer } = await call('GET', '/orders/1');
    expect([lines.find(({ sku }) => sku === OSLO).quantity, targetContainer]).to.eql([
      Number(filled),
      '40HC',
    ]);
    expect(Number(filled)).to.be.above(121);
    await reopen();
    await expectText(containers, 'Fits in 1 × 40HC');
    await waitFor(the('button', 'Show the plan', containers));
  });
});
