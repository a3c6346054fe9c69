import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import type { Database, Queries } from './dialect.ts';
import { fromJson } from './rows.ts';
import { pack, unpack } from './packed.ts';

/** Tells a call from any other. `fingerprint` is a hash of what it asks for. */
export interface CallKey {
  key: string;
  fingerprint: string;
}

/** Call it last in the write transaction, so that the answer is kept if and only if the write is. */
export type KeepAnswer<Answer> = (queries: Queries, answer: Answer) => Promise<void>;

class AnsweredBefore extends Error {
  readonly answer: string;

  constructor(answer: string) {
    super(t('This call has been answered before'));
    this.answer = answer;
  }
}

const oldestKept = () => new Date(Date.now() - limits.repeatHours * 3_600_000).toISOString();

async function stopIfAnswered(queries: Queries, { key, fingerprint }: CallKey): Promise<void> {
  const kept = await queries
    .selectFrom('keptAnswer')
    .selectAll()
    .where('key', '=', key)
    .where('at', '>', oldestKept())
    .executeTakeFirst();
  if (!kept) return;
  if (kept.fingerprint === fingerprint) throw new AnsweredBefore(kept.answer);
  throw new ApiError(422, {
    code: 'idempotency_key_reused',
    message: t('This Idempotency-Key has been used for another request. Give each request a key of its own.'),
  });
}

async function keep(queries: Queries, callKey: CallKey, answer: unknown): Promise<void> {
  const packed = await pack(JSON.stringify(answer ?? null));
  await queries.deleteFrom('keptAnswer').where('at', '<=', oldestKept()).execute();
  await queries
    .insertInto('keptAnswer')
    .values({ ...callKey, at: new Date().toISOString(), answer: packed })
    .execute();
}

/**
 * Runs a write, unless a call with this key has been answered, whose answer it then gives again. Writes take
 * turns across all servers, so a repeat that arrives during the first call waits, and then finds its answer.
 */
export async function once<Answer>(
  database: Database,
  callKey: CallKey | null,
  run: (database: Database, keepAnswer: KeepAnswer<Answer>) => Promise<Answer>,
): Promise<Answer> {
  if (!callKey) return run(database, () => Promise.resolve());
  const write: Database['write'] = (work) =>
    database.write((queries) => stopIfAnswered(queries, callKey).then(() => work(queries)));
  try {
    await database.peek((queries) => stopIfAnswered(queries, callKey));
    return await run({ ...database, write }, (queries, answer) => keep(queries, callKey, answer));
  } catch (error) {
    if (!(error instanceof AnsweredBefore)) throw error;
    return fromJson(await unpack(error.answer));
  }
}
