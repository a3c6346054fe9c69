import type { Dialect, Queries } from '../dialect.ts';

/** Tells the matches in a name from the others, without reading each of them. */
export const addNameIndex = (queries: Queries, dialect: Dialect) => dialect.createNameIndex(queries);
