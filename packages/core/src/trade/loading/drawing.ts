import { type Block, farCorner, type Load } from './model.ts';

/** Neighbouring lines get hues far apart. */
export const colourOfLine = (line: number) =>
  `hsl(${Math.round((line * 137.5 + 165) % 360)},55%,${line % 2 === 0 ? 58 : 70}%)`;
export const UNLIT = '#d6d6d2';

/** Finer lines between cartons would print as a smudge. */
const LEAST_SIDE_MM = 60;

/**
 * A load as an SVG picture, from above or from its left side, with the front wall at the left and the door at the right.
 * Blocks without a colour are grey, and are drawn first so that they hide none that has one.
 */
export function drawLoad(
  { hold, blocks }: Load,
  view: 'top' | 'side',
  colourOf: (block: Block) => string | undefined,
  centre?: { x: number; y: number; z: number },
): string {
  const isTop = view === 'top';
  const length = hold.lengthMm;
  const height = isTop ? hold.widthMm : hold.heightMm;
  const pen = length / 700;
  const shapes = blocks
    .map((block) => ({ block, colour: colourOf(block), depth: isTop ? farCorner(block).z : -block.y }))
    .toSorted((a, b) => Number(a.colour !== undefined) - Number(b.colour !== undefined) || a.depth - b.depth)
    .map(({ block, colour }) => {
      const [start, side, count] = isTop
        ? [block.y, block.widthMm, block.across]
        : [block.z, block.heightMm, block.layers];
      const wide = block.along * block.lengthMm;
      const tall = count * side;
      const top = height - start - tall;
      let path = `M${block.x} ${top}h${wide}v${tall}h${-wide}z`;
      if (colour && Math.min(side, block.lengthMm) >= LEAST_SIDE_MM) {
        for (let row = 1; row < block.along; row += 1)
          path += `M${block.x + row * block.lengthMm} ${top}v${tall}`;
        for (let row = 1; row < count; row += 1) path += `M${block.x} ${top + row * side}h${wide}`;
      }
      return `<path d="${path}" fill="${colour ?? UNLIT}" stroke="${colour ? '#333' : '#aaa'}"/>`;
    });
  const mark = centre
    ? `<circle cx="${centre.x}" cy="${height - (isTop ? centre.y : centre.z)}" r="${6 * pen}" fill="#b42318" stroke="#fff" stroke-width="${2 * pen}"/>`
    : '';
  const frame = `<path d="M${length} 0H0V${height}H${length}" fill="none" stroke="#62645f" stroke-width="${3 * pen}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-2 * pen} ${-2 * pen} ${length + 4 * pen} ${height + 4 * pen}" stroke-width="${pen}"><rect width="${length}" height="${height}" fill="#f6f6f4"/>${shapes.join('')}${frame}${mark}</svg>`;
}
