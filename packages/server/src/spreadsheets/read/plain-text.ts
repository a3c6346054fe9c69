import { compile } from 'html-to-text';

const headings = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
  selector,
  options: { uppercase: false, leadingLineBreaks: 2 },
}));

const convert = compile({
  wordwrap: false,
  selectors: [
    ...headings,
    ...['img', 'script', 'style', 'hr'].map((selector) => ({ selector, format: 'skip' })),
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    {
      selector: 'table',
      format: 'dataTable',
      options: { uppercaseHeaderCells: false, maxColumnWidth: 10_000 },
    },
  ],
});

export function plainText(html: string): string {
  // Where a cell has no markup, its own line breaks are all the layout that it has.
  const hasMarkup = /<\/?[a-z][^<>]*>/i.test(html);
  return convert(hasMarkup ? html : html.replaceAll('<', '&lt;').replaceAll('\n', '<br>'))
    .replaceAll('\u00a0', ' ')
    .replace(/ +$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
