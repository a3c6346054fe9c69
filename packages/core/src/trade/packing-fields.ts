import * as v from 'valibot';
import { limits } from '../limits.ts';
import {
  IdSchema,
  KilogramsSchema,
  number,
  orNone,
  ShortTextSchema,
  textUpTo,
  wholeNumber,
} from '../validation/fields.ts';
import { REQUIRED_MESSAGE } from '../validation/rules.ts';

/** No container is longer. */
export const CartonSideSchema = number({ isAboveMin: true, max: 1400 });

export const PieceCountSchema = wholeNumber(1, limits.quantity);

/** A line's quantity, whatever its unit. A caller's 0.1 + 0.2 is 0.3. Whether the unit allows its decimals is checked later. */
export const LineQuantitySchema = v.pipe(
  v.union(
    [
      textUpTo(),
      v.pipe(
        v.number(),
        v.finite(),
        v.transform((quantity) => Number(quantity.toPrecision(15))),
      ),
    ],
    'Enter a number',
  ),
  number({ isAboveMin: true, max: limits.quantity, decimals: limits.quantityDecimals }),
);

export const UnitDecimalsSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(limits.quantityDecimals),
);

export const PackingFieldsSchema = v.pipe(
  v.object({
    styleId: v.optional(v.nullable(IdSchema), null),
    piecesPerCarton: PieceCountSchema,
    cartons: v.pipe(
      v.array(
        v.object({
          typeId: v.optional(v.nullable(IdSchema), null),
          lengthCm: CartonSideSchema,
          widthCm: CartonSideSchema,
          heightCm: CartonSideSchema,
          tareKg: KilogramsSchema,
          label: v.optional(ShortTextSchema, ''),
          netShare: v.optional(orNone(number({ max: 100, decimals: 2 })), null),
        }),
      ),
      v.minLength(1, REQUIRED_MESSAGE),
      v.maxLength(limits.cartonsPerPiece, `A piece can have ${limits.cartonsPerPiece} cartons`),
    ),
  }),
  v.forward(
    v.check(
      ({ piecesPerCarton, cartons }) => cartons.length <= 1 || piecesPerCarton === 1,
      'A piece in several cartons is packed on its own',
    ),
    ['piecesPerCarton'],
  ),
  v.forward(
    v.check(({ cartons }) => {
      const shares = cartons.flatMap(({ netShare }) => netShare ?? []);
      return (
        cartons.length <= 1 ||
        shares.length === 0 ||
        (shares.length === cartons.length &&
          Math.abs(shares.reduce((sum, share) => sum + share) - 100) < 1e-6)
      );
    }, 'The shares of the weight must add up to 100 %. Leave them all empty to share it by volume'),
    ['cartons'],
  ),
);
export type PackingDraft = v.InferInput<typeof PackingFieldsSchema>;
