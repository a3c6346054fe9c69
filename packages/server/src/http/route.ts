import type { Access, Endpoint, OutputOf, ParsedInputOf } from '@varia/core/api/endpoint.ts';
import type { UserInfo } from '@varia/core/session/user.ts';
import { validate } from '@varia/core/validation/rules.ts';
import type { Dialect, Queries } from '../db/dialect.ts';
import type { Write } from '../features/changes/store.ts';
import type { Tokens } from '../features/sessions/tokens.ts';
import type { Installation } from '../installation.ts';
import type { Settings } from '../settings.ts';
import { invalidInput } from './errors.ts';

export interface Services extends Installation {
  settings: Settings;
  tokens: Tokens;
  /** The built file of the threads that do long work. */
  jobWorker: string;
}

export interface Caller {
  user: UserInfo;
  sessionId: string;
  /** The customer that the token is held to. */
  customerId: number | null;
}

interface Call<Who extends Access> extends Services {
  /** Null where the endpoint needs no login. */
  caller: Who extends 'public' | 'erp' ? null : Caller;
  address: string;
  /** The file, for an endpoint that takes one. */
  readUpload(): Promise<{ name: string; content: Buffer }>;
}

export interface Route {
  endpoint: Endpoint;
  answer(input: unknown, call: Call<Access>): Promise<unknown>;
}

/** Joins an endpoint of the contract to its handler, which sees only input that the endpoint accepts. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (input: ParsedInputOf<E>, call: Call<E['access']>) => Promise<OutputOf<E>>,
): Route {
  return {
    endpoint,
    answer(input, call) {
      const result = validate<E['input']>(endpoint.input, input);
      // `admit` has held the caller to this endpoint's access.
      if (result.valid) return handle(result.value, call);
      throw invalidInput(result.errors);
    },
  };
}

/** A route that is one function of a store, run on one snapshot. */
export function readRoute<E extends Endpoint>(
  endpoint: E,
  find: (queries: Queries, input: ParsedInputOf<E>, dialect: Dialect) => Promise<OutputOf<E>>,
): Route {
  return route(endpoint, (input, { database }) =>
    database.read((queries) => find(queries, input, database.dialect)),
  );
}

/** A route that is one transaction. `action` is what the history calls it. */
export function writeRoute<E extends Endpoint & { access: 'user' | 'admin' }>(
  endpoint: E,
  action: string,
  change: (write: Write, input: ParsedInputOf<E>) => Promise<OutputOf<E>>,
): Route {
  return route<E>(endpoint, (input, call) => writeAs(call, action, (write) => change(write, input)));
}

export function writeAs<Result>(
  { database, caller }: Services & { caller: Caller | null },
  action: string,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const author = { actor: caller?.user.username ?? 'visitor', action };
  return database.write((queries) => work({ queries, dialect: database.dialect, author }));
}
