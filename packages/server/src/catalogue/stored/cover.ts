import { sql } from 'kysely';

/** In a query on `product`, the id of its first picture, or else of its first active variation's that has one. */
export const coverId = sql<number | null>`coalesce(
  (select "targetId" from "productImage" where "productId" = product.id order by position limit 1),
  (select "imageId" from variation
    where "productId" = product.id and variation.status = 'active' and "imageId" is not null
    order by position limit 1)
)`;
