import { sql } from 'kysely';
import type { Queries } from '../dialect.ts';

/** `new API key` becomes `newApiKey`. */
const codeOf = (words: string) =>
  words.toLowerCase().replace(/[ -](\w)/g, (_, letter: string) => letter.toUpperCase());

/** The log has a code for each action and the name of an import's file apart, and an upsert is no longer listed as an import. */
export async function addActionCodes(queries: Queries): Promise<void> {
  await queries.schema.alterTable('changeSet').addColumn('fileName', 'text').execute();
  for (const { action } of await queries.selectFrom('changeSet').select('action').distinct().execute()) {
    const [, words = action, fileName = null] = /^((?:undo )?import) (.*)$/s.exec(action) ?? [];
    if (codeOf(words) !== action)
      await queries
        .updateTable('changeSet')
        .set({ action: codeOf(words), fileName })
        .where('action', '=', action)
        .execute();
  }
  await sql`update "changeSet" set "canUndo" = 1
    where action = 'upsert' and id in (select id from "importRun" where "undoneAt" is null)`.execute(queries);
  await sql`delete from "importRun" where id in (select id from "changeSet" where action = 'upsert')`.execute(
    queries,
  );
  await queries.schema.alterTable('importRun').dropColumn('fileName').execute();
}
