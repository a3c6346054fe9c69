import { greetHost } from '@varia/picker/embed/greeting.ts';
import { startPage } from '@varia/picker/start-page.tsx';
import { watchDrawerLinks } from './app/drawer-links.ts';
import { adoptPlainPath } from './app/location.ts';
import { Shell } from './app/shell.tsx';

adoptPlainPath();
watchDrawerLinks();
startPage(<Shell />);
greetHost();
