import { hostOptionsAtom } from '@varia/picker/embed/options.ts';
import { greetHost } from '@varia/picker/host/greeting.ts';
import { startPage } from '@varia/picker/start-page.tsx';
import { store } from '@varia/ui/app/store.ts';
import { keepPageWhile, userIdAtom } from '@varia/ui/session/session-state.ts';
import { Shell } from './app/shell.tsx';
import { followUser } from './platform/languages/choice.ts';
import { adoptPlainPath, hasOpenForm } from './platform/navigation/location.ts';

adoptPlainPath();
// The back office takes no options, so its lists have the catalogue's own prices.
store.set(hostOptionsAtom, {});
keepPageWhile(hasOpenForm);
startPage(<Shell />);
greetHost();
store.sub(userIdAtom, () => {
  const userId = store.get(userIdAtom);
  if (userId) followUser(userId);
});
