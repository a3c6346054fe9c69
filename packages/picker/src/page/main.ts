import { firstSpoken } from '@varia/core/platform/i18n/languages.ts';
import { loadLanguage } from '@varia/ui/languages/load-language.ts';

await loadLanguage(firstSpoken(new URLSearchParams(location.search).getAll('locale')), 'picker');
await import('./start.tsx');
