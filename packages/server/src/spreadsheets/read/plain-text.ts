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

export const hasMarkup = (text: string) => /<\/?[a-z][^<>]*>/i.test(text);

export function plainText(html: string): string {
  // Where a cell has no markup, its own line breaks are all the layout that it has.
  return convert(hasMarkup(html) ? html : html.replaceAll('<', '&lt;').replaceAll('\n', '<br>'))
    .replaceAll('\u00a0', ' ')
    .replace(/ +$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

const BLOCK = String.raw`<\/?(?:p|div|[uo]l|li|h\d|table|t[rdh]|tbody|thead|blockquote|br)\b[^<>]*>`;
const BREAKS_AT_BLOCKS = new RegExp(String.raw`\s*(${BLOCK})\s*`, 'gi');

/**
 * WooCommerce writes a line break as `\n`, after a real one if the text had Windows' line ends. WordPress shows such
 * breaks even within markup, unless they stand beside a block.
 */
export function wooHtml(cell: string): string {
  const text = cell.replace(/\n?(?<!\\)\\n/g, '\n').replaceAll('\\\\n', '\\n');
  return hasMarkup(text) ? text.replace(BREAKS_AT_BLOCKS, '$1').replaceAll('\n', '<br>') : text;
}
