import { optionsInAddress, selectionInAddress } from '@varia/core/picking/embed/options.ts';
import * as v from 'valibot';
import { listenToParent, usesLoader } from '../embed/parent.ts';
import { greetHost } from '../host/greeting.ts';
import { dispatch } from '../selection/picking.ts';
import { startPage } from '../start-page.tsx';
import { applyAppearance } from './appearance.ts';
import { serveLoader } from './bridge.ts';
import { startWithOptions } from './configuration.ts';
import { PickerPage } from './picker-page.tsx';

const parameters = new URLSearchParams(location.search);

function startForLoader(): void {
  // `crypto.randomUUID` is missing under a plain-HTTP host.
  const bootId = 1 + Math.random();
  const ConnectSchema = v.object({ type: v.literal('connect'), bootId: v.literal(bootId) });
  applyAppearance({
    theme: v.parse(v.fallback(v.nullable(v.picklist(['light', 'dark'])), null), parameters.get('theme')),
  });
  startPage(<PickerPage />);
  listenToParent(({ data, ports: [calls, toHost] }) => {
    if (v.is(ConnectSchema, data) && calls && toHost) serveLoader(calls, toHost);
  });
  greetHost(bootId);
}

function startBare(): void {
  const selection = selectionInAddress(parameters);
  startWithOptions(optionsInAddress(parameters));
  startPage(<PickerPage />);
  greetHost();
  if (!selection) return;
  dispatch({ type: 'hostLines', lines: selection, owed: null });
  // Otherwise a reload of the frame would put the preselection in place of what the user has made of it.
  parameters.delete('select');
  history.replaceState(null, '', `?${parameters}`);
}

if (usesLoader) startForLoader();
else startBare();
