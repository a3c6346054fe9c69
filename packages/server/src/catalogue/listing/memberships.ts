import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { insertAll, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { blockOf, IdSet } from '../../platform/db/id-set.ts';
import { setNamed } from '../../platform/db/listing-tables.ts';
import type { Tables } from '../../platform/db/tables.ts';

type Membership = Tables['listingMembership'];

/** The products that leave a set, and those that join it. */
interface Moves {
  left: number[];
  joined: number[];
}

const namesIn = (sets: string | undefined) => new Set(sets?.split(';'));

/** By the name of each set that changes. */
function movesOf(productIds: readonly number[], before: Map<number, string>, after: Map<number, string>) {
  const moves = new Map<string, Moves>();
  function add(name: string, side: keyof Moves, productId: number): void {
    const known = moves.get(name);
    if (known) known[side].push(productId);
    else moves.set(name, { left: [], joined: [], [side]: [productId] });
  }
  for (const id of productIds) {
    const was = namesIn(before.get(id));
    const is = namesIn(after.get(id));
    for (const name of was) if (!is.has(name)) add(name, 'left', id);
    for (const name of is) if (!was.has(name)) add(name, 'joined', id);
  }
  return moves;
}

async function applyMoves(queries: Queries, block: number, moves: Map<string, Moves>): Promise<void> {
  const changes = Array.from(moves, ([name, own]) => ({ ...setNamed(name), ...own }));
  for (const [kind, ofKind] of groupBy(changes, (change) => change.kind)) {
    const taken = await selectInBatches(
      ofKind.map(({ key }) => key),
      (keys) =>
        queries
          .deleteFrom('listingSet')
          .where((eb) => eb.and({ kind, block }))
          .where('key', 'in', keys)
          .returningAll(),
    );
    const stored = new Map(taken.map((row) => [row.key, IdSet.stored(row)]));
    const rows = ofKind.flatMap(({ key, left, joined }) => {
      const staying = (stored.get(key) ?? IdSet.of([])).without(IdSet.of(left));
      const slice = IdSet.union([staying, IdSet.of(joined)]).slice();
      return slice ? { kind, key, block, ...slice } : [];
    });
    await insertAll(queries, 'listingSet', rows);
  }
}

const byProduct = (memberships: readonly Membership[]) =>
  new Map(memberships.map(({ productId, sets }) => [productId, sets]));

/** Takes a batch of products out of the sets that they were in, and puts them into those that they are in now. A deleted one has no membership. */
export async function replaceMemberships(
  queries: Queries,
  productIds: readonly number[],
  memberships: readonly Membership[],
): Promise<void> {
  const before = byProduct(
    await queries
      .deleteFrom('listingMembership')
      .where('productId', 'in', productIds)
      .returningAll()
      .execute(),
  );
  await insertAll(queries, 'listingMembership', memberships);
  const after = byProduct(memberships);
  for (const [block, ids] of groupBy(productIds, blockOf))
    await applyMoves(queries, block, movesOf(ids, before, after));
}
