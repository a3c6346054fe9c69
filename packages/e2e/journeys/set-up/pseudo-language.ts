import { intercept } from './network.ts';
import { chooseInMenu } from './steps.ts';

/** Units, codes and names that every language leaves as they are. */
const UNTRANSLATED = /^(Varia|Excel|Ctrl|English|Ti|ng|Vi|kg|cm|mm|dd|yyyy|pcs|https|SQLite)$/;

/** The Latin words that the page shows or tells a screen reader, outside the marks of a translated text. */
function wordsOutsideMarks() {
  const texts = [document.title];
  for (const element of document.querySelectorAll('body *:not(style, code, pre, textarea)')) {
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    texts.push(own.map((node) => node.data).join(' '));
    texts.push(
      ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    );
  }
  return texts.flatMap((text) => text.replace(/⟦.*⟧|⟦.*|.*⟧/s, '').match(/[A-Za-z][a-z]+|SQLite/g) ?? []);
}

/** The words of an answer's values, which are the catalogue's own texts. */
const wordsOfData = (value) =>
  typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(wordsOfData)
    : (String(value).match(/[A-Za-z][a-z]+/g) ?? []);

/**
 * Shows every translated text as its English between marks, in place of Chinese. It gives a function that lists the
 * words on the page that are neither marked nor in an answer of the API so far.
 */
export async function usePseudoLanguage(page, username) {
  const known = new Set();
  const reading = [];
  await intercept(page, '**/languages/shell/zh.json', async (route) => {
    const keys = Object.keys(await (await route.fetch()).json());
    await route.fulfill({
      json: Object.fromEntries(keys.map((key) => [key, `⟦${key.split('\u0004').at(-1)}⟧`])),
    });
  });
  page.on('response', (response) => {
    if (response.url().includes('/api/')) reading.push(response.json().catch(() => null));
  });
  await chooseInMenu(page, username, '中文');
  return async function untranslatedWords() {
    for (const word of wordsOfData(await Promise.all(reading.splice(0)))) known.add(word);
    const words = new Set(await page.evaluate(wordsOutsideMarks));
    return [...words].filter((word) => word !== username && !known.has(word) && !UNTRANSLATED.test(word));
  };
}
