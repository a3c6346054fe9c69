// Each embed-*.js shows one way to embed Varia, with load-varia.js and scanner.js. The other scripts stand in for an ERP.
import { embedFrame } from './embed-frame.js';
import { embedInline } from './embed-inline.js';
import { embedModal } from './embed-modal.js';
import { mode } from './order-view.js';
import { keepSteady } from './steady-picker.js';

const place = document.getElementById('picker');
if (place) keepSteady(place);
if (place) await { frame: embedFrame, inline: embedInline, modal: embedModal }[mode](place);
