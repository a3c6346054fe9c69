import { greetHost } from '@varia/picker/embed/greeting.ts';
import { hostOptionsAtom } from '@varia/picker/embed/options.ts';
import { startPage } from '@varia/picker/start-page.tsx';
import { store } from '@varia/ui/app/store.ts';
import { keepPageWhile } from '@varia/ui/session/session-state.ts';
import { adoptPlainPath, hasOpenForm } from './app/location.ts';
import { Shell } from './app/shell.tsx';

adoptPlainPath();
// The back office takes no options, so its lists have the catalogue's own prices.
store.set(hostOptionsAtom, {});
keepPageWhile(hasOpenForm);
startPage(<Shell />);
greetHost();
