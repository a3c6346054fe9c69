import { greetHost } from '@varia/picker/embed/greeting.ts';
import { startPage } from '@varia/picker/start-page.tsx';
import { keepPageWhile } from '@varia/ui/session/session-state.ts';
import { adoptPlainPath, hasOpenForm } from './app/location.ts';
import { Shell } from './app/shell.tsx';

adoptPlainPath();
keepPageWhile(hasOpenForm);
startPage(<Shell />);
greetHost();
