import { firstSpoken } from '@varia/core/platform/i18n/languages.ts';
import { currentLanguage } from '@varia/core/platform/i18n/translate.ts';

/* Cookies keep the choice, because logging out empties local storage. One is the browser's, and one each user's. */

const NEXT_USER = 'next';

const nameOf = (userId?: string) => (userId ? `varia-language-${userId}` : 'varia-language');

const kept = (userId?: string) =>
  document.cookie
    .split('; ')
    .map((cookie) => cookie.split('='))
    .find(([name]) => name === nameOf(userId))?.[1];

function keep(language: string, userId?: string): void {
  document.cookie = `${nameOf(userId)}=${language}; path=/; max-age=${400 * 86_400}; samesite=lax`;
}

export const chosenLanguage = () => firstSpoken([kept() ?? '', ...navigator.languages]);

/** The page loads again. The browser asks first if a form has something unsaved. */
export function chooseLanguage(language: string, userId?: string): void {
  keep(language);
  if (userId) keep(language, userId);
  keep(userId ? '' : language, NEXT_USER);
  if (language !== currentLanguage()) location.reload();
}

/** A choice on the login page becomes the user's. Otherwise they get the one that they last made in this browser. */
export function followUser(userId: string): void {
  const language = kept(NEXT_USER) || kept(userId);
  if (language) chooseLanguage(language, userId);
}
