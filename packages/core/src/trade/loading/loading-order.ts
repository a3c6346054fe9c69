import { leastThat } from '../../platform/collections/least-that.ts';
import { type Block, farCorner } from './model.ts';

/** `first` must be in place before `second`: it is under it, or `second` would stand in its way from the door. */
function comesBefore(first: Span, second: Span): boolean {
  if (first.block.y >= second.far.y || second.block.y >= first.far.y) return false;
  if (first.far.z === second.block.z) return first.block.x < second.far.x && second.block.x < first.far.x;
  return first.far.x <= second.block.x && first.block.z < second.far.z && second.block.z < first.far.z;
}

interface Span {
  block: Block;
  far: ReturnType<typeof farCorner>;
  after: Span[];
  waitsFor: number;
}

/** The blocks as they can be loaded, from the front wall to the door. Null if some of them are in each other's way. */
export function inLoadingOrder(blocks: readonly Block[]): Block[] | null {
  const spans = blocks
    .toSorted((a, b) => a.x - b.x || a.z - b.z || a.y - b.y)
    .map((block): Span => ({ block, far: farCorner(block), after: [], waitsFor: 0 }));
  for (const first of spans)
    for (const second of spans)
      if (comesBefore(first, second)) {
        first.after.push(second);
        second.waitsFor += 1;
      }
  const order: Block[] = [];
  while (spans.length > 0) {
    const index = spans.findIndex(({ waitsFor }) => waitsFor === 0);
    const [next] = index < 0 ? [] : spans.splice(index, 1);
    if (!next) return null;
    order.push(next.block);
    for (const span of next.after) span.waitsFor -= 1;
  }
  return order;
}

/** How many of these blocks, counted from the first that was placed, can be loaded in some order. */
export function loadableCount(blocks: readonly Block[]): number {
  if (inLoadingOrder(blocks)) return blocks.length;
  return leastThat(1, blocks.length, (count) => !inLoadingOrder(blocks.slice(0, count))) - 1;
}
