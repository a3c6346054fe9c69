import type { ImportChoices, RememberedChoices } from '@varia/core/contract/imports.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Selectable } from 'kysely';
import { loadMerges } from '../../platform/changes/merges.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, fromJson } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/tables.ts';
import type { Layout } from './remembered.ts';

/* What is remembered of the sheets that have been read: their encodings, their columns and the user's answers. */

/** An answer that somebody has given: a file with the headers of this signature was in this encoding, and had these letters. */
export type KnownEncoding = Selectable<Tables['fileEncoding']>;

export interface Known {
  /** By their signatures. */
  layouts: ReadonlyMap<string, Layout>;
  encodings: readonly KnownEncoding[];
}

/** Each kind of sheet has its own layouts, and each buyer those of their orders. */
export type Shelf =
  { kind: 'products' | 'agreedPrices' | 'customers' } | { kind: 'order'; customerId: number };

/** What to remember once a sheet has been taken. */
export interface Lesson {
  signature: string;
  /** Without them, only the encoding is remembered. */
  targets?: Record<string, string>;
  choices: ImportChoices;
  encoding?: KnownEncoding;
}

/** By the id of the supplier or the buyer, or 0 for a file of our own. Each buyer has their own targets. */
type StoredChoices = Record<string, RememberedChoices & { targets?: Record<string, string> }>;

const prefixOf = ({ kind }: Shelf) => (kind === 'products' ? '' : `${kind} `);

/** A supplier or a buyer who has been merged since is followed, and one who has been deleted is forgotten. */
export async function loadKnown(queries: Queries, shelf: Shelf): Promise<Known> {
  const rows = await queries.selectFrom('importLayout').selectAll().execute();
  const suppliers = byId(await queries.selectFrom('supplier').select(['id', 'name']).execute());
  const merges = await loadMerges(queries);
  const followed = (stored: StoredChoices, owner: 'supplier' | 'customer') =>
    new Map(
      Object.entries(stored).map(([id, choices]) => {
        const heir = merges.id(owner, Number(id));
        return [heir, stored[heir] ?? choices];
      }),
    );
  function layoutOf(row: (typeof rows)[number]): Layout | undefined {
    const stored = fromJson<StoredChoices>(row.choices);
    if (shelf.kind === 'order') {
      const { targets, ...choices } = followed(stored, 'customer').get(shelf.customerId) ?? {};
      return targets && { targets, uses: [{ choices }] };
    }
    const uses = [...followed(stored, 'supplier')]
      .filter(([id]) => id === 0 || suppliers.has(id))
      .map(([id, choices]) => ({ supplier: suppliers.get(id), choices }));
    return { targets: fromJson(row.targets), uses };
  }
  const layouts = new Map<string, Layout>();
  for (const row of rows) {
    const signature = row.signature.split(' ').at(-1) ?? '';
    const layout = row.signature === prefixOf(shelf) + signature ? layoutOf(row) : undefined;
    if (layout) layouts.set(signature, layout);
  }
  return { layouts, encodings: await queries.selectFrom('fileEncoding').selectAll().execute() };
}

async function ownerOf(queries: Queries, shelf: Shelf, { supplier }: ImportChoices) {
  if (shelf.kind === 'order') return shelf.customerId;
  if (supplier === undefined) return 0;
  const row = await queries
    .selectFrom('supplier')
    .select('id')
    .where('nameKey', '=', nameKey(supplier))
    .executeTakeFirst();
  return row?.id;
}

/** Call it after an import has been applied, which may have added the supplier. */
export async function remember(queries: Queries, shelf: Shelf, lesson: Lesson): Promise<void> {
  const { targets, encoding } = lesson;
  if (encoding)
    await queries
      .insertInto('fileEncoding')
      .values(encoding)
      .onConflict((conflict) =>
        conflict.columns(['signature', 'encoding']).doUpdateSet({ letters: encoding.letters }),
      )
      .execute();
  if (!targets) return;

  const signature = prefixOf(shelf) + lesson.signature;
  const known = await queries
    .selectFrom('importLayout')
    .select('choices')
    .where('signature', '=', signature)
    .executeTakeFirst();
  const { currency, priceIs, priceColumn, decimalMark, decimalMarks, rowsAreProducts } = lesson.choices;
  const isOrder = shelf.kind === 'order';
  const own = {
    currency,
    priceIs,
    priceColumn,
    decimalMark,
    decimalMarks,
    rowsAreProducts,
    ...(isOrder && { targets }),
  };
  const owner = await ownerOf(queries, shelf, lesson.choices);
  const choices: StoredChoices = {
    ...fromJson<StoredChoices>(known?.choices ?? '{}'),
    ...(owner !== undefined && { [owner]: own }),
  };
  const columns = { targets: JSON.stringify(isOrder ? {} : targets), choices: JSON.stringify(choices) };
  await queries
    .insertInto('importLayout')
    .values({ signature, ...columns })
    .onConflict((conflict) => conflict.column('signature').doUpdateSet(columns))
    .execute();
}
