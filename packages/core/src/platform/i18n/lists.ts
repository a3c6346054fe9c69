import { t } from './translate.ts';

export const withAnd = ([head = '', ...rest]: readonly string[]) =>
  rest.reduce((first, second) => t('{first} and {second}', { first, second }), head);

export const withOr = ([head = '', ...rest]: readonly string[]) =>
  rest.reduce((first, second) => t('{first} or {second}', { first, second }), head);

/** `a, b and 12 more`. */
export const withMore = (names: string, more: number) =>
  more > 0 ? t('{names} and {more, number} more', { names, more }) : names;

/** `a, b and more`. */
export const someNamed = (names: readonly (string | number)[], hasMore: boolean) =>
  hasMore ? t('{names} and more', { names: names.join(', ') }) : names.join(', ');
