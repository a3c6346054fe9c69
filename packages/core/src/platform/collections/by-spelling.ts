/** Each word's meaning, out of each meaning's words with spaces between them. */
export const bySpelling = (spellings: Record<string, string>) =>
  new Map(
    Object.entries(spellings).flatMap(([meaning, words]) =>
      words.split(' ').map((word) => [word, meaning] as const),
    ),
  );
