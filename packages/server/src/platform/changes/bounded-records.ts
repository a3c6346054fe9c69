import { limits } from '@varia/core/platform/limits.ts';
import { sql } from 'kysely';
import type { Queries } from '../db/dialect.ts';
import { fromJson } from '../db/rows.ts';
import { changedFields } from './difference.ts';
import { unpack } from '../db/packed.ts';

/*
 * A record of the log can take megabytes: a new order with all its lines, or any edit of one that an earlier
 * version logged. Whatever shows records reads them through this file, so that its answer stays small.
 */

const SMALL_BYTES = 50_000;
/** The most bytes of large records that are read for one answer. Later records are given without their fields. */
const READ_BYTES = 20_000_000;

const packedBytes = sql<
  number | null
>`(select bytes from "packedChange" where "packedChange".id = "changeRecord".id)`;
const bytes = sql<number>`coalesce(octet_length("before"), 0) + coalesce(octet_length("after"), 0)`;
const ifSmall = (side: 'before' | 'after') =>
  sql<string | null>`case when octet_length(${sql.ref(side)}) is null then null
    when ${bytes} <= ${SMALL_BYTES} then ${sql.ref(side)} else '{}' end`.as(side);

/** The columns of a record, with `{}` for the sides of a large or a packed one. `abridged` fills those in. */
export const selectRecords = (queries: Queries) =>
  queries
    .selectFrom('changeRecord')
    .select(['changeRecord.id', 'changeSetId', 'entity', 'entityId', 'productId', 'label'])
    .select([ifSmall('before'), ifSmall('after'), bytes.as('bytes'), packedBytes.as('packedBytes')]);

async function loadSides(queries: Queries, id: number) {
  const { sides, ...own } = await queries
    .selectFrom('changeRecord')
    .leftJoin('packedChange', 'packedChange.id', 'changeRecord.id')
    .select(['before', 'after', 'sides'])
    .where('changeRecord.id', '=', id)
    .executeTakeFirstOrThrow();
  if (sides === null) return own;
  const [before, after] = fromJson<[string | null, string | null]>(await unpack(sides));
  return { before, after };
}

async function loadAbridged(queries: Queries, id: number) {
  const row = await loadSides(queries, id);
  const [was, is] = [row.before, row.after].map((side) => fromJson<object | null>(side ?? 'null'));
  const sides = was && is ? changedFields(was, is) : { before: was, after: is };
  let isAbridged = false;
  function shortened(_field: string, value: unknown): unknown {
    if (!Array.isArray(value) || value.length <= limits.loggedItems) return value;
    isAbridged = true;
    return value.slice(0, limits.loggedItems);
  }
  const [before = null, after = null] = [sides.before, sides.after].map(
    (side) => side && JSON.stringify(side, shortened),
  );
  return { before, after, isAbridged };
}

export async function abridged<Row extends { id: number; bytes: number; packedBytes: number | null }>(
  queries: Queries,
  rows: readonly Row[],
) {
  const records: (Omit<Row, 'bytes' | 'packedBytes'> & { isAbridged: boolean })[] = [];
  let left = READ_BYTES;
  for (const { bytes: ownSize, packedBytes: packedSize, ...row } of rows) {
    const size = packedSize ?? ownSize;
    const isLoaded = size > SMALL_BYTES && size <= left;
    if (isLoaded) left -= size;
    records.push({
      ...row,
      isAbridged: size > SMALL_BYTES,
      ...(packedSize !== null && size <= SMALL_BYTES && (await loadSides(queries, row.id))),
      ...(isLoaded && (await loadAbridged(queries, row.id))),
    });
  }
  return records;
}
