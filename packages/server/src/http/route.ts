import { ApiError } from '@varia/core/api/api-error.ts';
import type { Access, Endpoint, OutputOf, ParsedInputOf } from '@varia/core/api/endpoint.ts';
import type { UserInfo } from '@varia/core/session/user.ts';
import { validate } from '@varia/core/validation/rules.ts';
import type { Dialect, Queries } from '../db/dialect.ts';
import type { Tokens } from '../features/sessions/tokens.ts';
import type { Installation } from '../installation.ts';
import type { Settings } from '../settings.ts';

export interface Services extends Installation {
  settings: Settings;
  tokens: Tokens;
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
}

export interface Route {
  endpoint: Endpoint;
  answer(input: unknown, call: Services & { caller: Caller | null; address: string }): Promise<unknown>;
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
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `admit` has held the caller to this access
      if (result.valid) return handle(result.value, call as Call<E['access']>);
      const problems = Object.entries(result.errors).map(([field, error]) => `${field}: ${error}`);
      throw new ApiError(400, { code: 'invalid_input', message: problems.join('; '), fields: result.errors });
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
