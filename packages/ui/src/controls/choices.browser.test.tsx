import { screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'chai';
import { useState } from 'react';
import { cleanup, render } from '../testing/render.ts';
import { Checkbox } from './checkbox.tsx';
import { RadioGroup } from './radio-group.tsx';

const finishes = ['Oak', 'Ash'].map((value) => ({ value, label: value }));

function Form() {
  const [isTicked, setTicked] = useState(false);
  const [finish, setFinish] = useState('Oak');
  const [isSubmitted, setSubmitted] = useState(false);
  return (
    <form action={() => setSubmitted(true)}>
      <Checkbox aria-label="Order" checked={isTicked} onChange={setTicked} />
      <RadioGroup label="Finish" choices={finishes} value={finish} onChange={setFinish} />
      <button type="submit">{isSubmitted ? 'Submitted' : 'Submit'}</button>
    </form>
  );
}

for (const key of ['[Enter]', '[Space]']) {
  describe(key, () => {
    beforeEach(() => render(<Form />));
    afterEach(cleanup);

    it('ticks and unticks a checkbox', async () => {
      const checkbox = screen.getByRole('checkbox');
      checkbox.focus();
      await userEvent.keyboard(key);
      expect(checkbox.ariaChecked).to.equal('true');
      await userEvent.keyboard(key);
      expect(checkbox.ariaChecked).to.equal('false');
    });

    it('chooses a radio without submitting the form', async () => {
      const radio = screen.getByRole('radio', { name: 'Ash' });
      radio.focus();
      await userEvent.keyboard(key);
      expect([radio.checked, screen.getByRole('button').textContent]).to.deep.equal([true, 'Submit']);
    });
  });
}
