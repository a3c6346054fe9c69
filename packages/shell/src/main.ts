import { loadLanguage } from '@varia/ui/languages/load-language.ts';
import { chosenLanguage } from './platform/languages/choice.ts';

await loadLanguage(chosenLanguage(), 'shell');
await import('./start.tsx');
