import { englishWords } from './english-words.ts';
import { translatedWords } from './translated-words.ts';

type Word = keyof typeof englishWords;
export type Wording = (word: Word) => string;

const words: Record<string, Partial<Record<Word, string>>> = { en: englishWords, ...translatedWords };

/** English, for a language that they are not in. */
export const wordedLanguage = (code: string) =>
  Object.keys(words).find((language) => language === code.split('-')[0]) ?? 'en';

export function wordsIn(languageCode: string): Wording {
  const own = words[wordedLanguage(languageCode)];
  return (word) => own?.[word] ?? englishWords[word];
}

/** These words in every language, for reading a buyer's copy of a document. */
export const inAllLanguages = (...wanted: Word[]): string[] =>
  wanted.flatMap((word) => Object.keys(words).map((language) => wordsIn(language)(word)));
