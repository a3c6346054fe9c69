import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import type { Carton } from '@varia/core/packing/packing.ts';

/*
 * What every layout of file is read into, and all that the planner knows. A field that is undefined was
 * not given: it keeps its stored value, or gets its default on a new record.
 */

export interface VariationRow {
  row: number;
  /** In the order of the product's `typeNames`. */
  values: string[];
  /** The variation that it is, where the file or its SKU says so. */
  id?: string;
  sku?: string;
  barcode?: string;
  erpId?: string;
  /** Decimal strings or numbers, in the file's currency, centimetres and kilograms. */
  price?: string;
  cost?: string;
  /** Of this row's price and cost, in place of the file's. */
  currency?: string;
  lengthCm?: number;
  widthCm?: number;
  heightCm?: number;
  netWeightKg?: string | number;
  /** Laid over the stored packing, carton by carton. */
  packing?: {
    styleId?: number | null;
    styleName?: string;
    piecesPerCarton?: number;
    cartons: (Partial<Carton> & { typeName?: string })[];
  };
  imageId?: number;
}

export interface ProductRow {
  row: number;
  code: string;
  name?: string;
  description?: string;
  status?: ProductStatus;
  hsCode?: string;
  countryOfOrigin?: string;
  isExclusive?: boolean;
  exclusiveCustomerId?: number;
  minimumOrderQuantity?: number;
  /** A path from the top of the tree. */
  category?: string[];
  materials?: string[];
  imageIds?: number[];
  typeNames?: string[];
  variations: VariationRow[];
}

export interface CatalogueRows {
  products: ProductRow[];
  /** Each product stands for one row, whose code may be empty. The planner finds out which belong together. */
  isRowByRow?: boolean;
  /** The currency of prices and costs, where the file or the user names one. */
  currency?: string;
  /** Types to add ahead of the products, for a source that knows their order, codes and swatches. */
  variationTypes?: { name: string; values: { name: string; code: string; swatch: string | null }[] }[];
  /** What the file calls the columns that the planner may have to name. */
  columns?: Partial<Record<'name' | 'sku' | 'options', string>>;
}
