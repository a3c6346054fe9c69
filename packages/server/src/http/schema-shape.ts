import { t } from '@varia/core/platform/i18n/translate.ts';

/** The public properties by which a Valibot schema describes itself. Each kind of schema has some of them. */
export interface Shape {
  type: string;
  pipe?: readonly Shape[];
  wrapped?: Shape;
  getter?: (input: unknown) => Shape;
  options?: readonly unknown[];
  entries?: Record<string, Shape>;
  item?: Shape;
  key?: Shape;
  value?: Shape;
  requirement?: unknown;
  message?: unknown;
}

const isShape = (option: unknown): option is Shape => typeof option === 'object' && option !== null;

/** The schemas that this one hands a value to: what an optional wraps, or the members of a union. */
export function alternativesOf(shape: Shape, value: unknown): Shape[] {
  const inner = shape.wrapped ?? shape.getter?.(value);
  if (inner) return alternativesOf(inner, value);
  if (shape.type !== 'union' && shape.type !== 'variant') return [shape];
  return (shape.options ?? []).filter(isShape).flatMap((option) => alternativesOf(option, value));
}

/** The most characters, items or entries that a schema takes, if it says. */
export function boundOf(shape: Shape): { most: number; message?: string } | undefined {
  const { type, requirement, message, pipe = [] } = shape;
  if (type === 'max_length' || type === 'max_entries')
    return {
      most: Number(requirement),
      message:
        typeof message === 'function'
          ? String(message())
          : typeof message === 'string'
            ? t(message)
            : undefined,
    };
  return pipe.map(boundOf).find((bound) => bound !== undefined);
}
