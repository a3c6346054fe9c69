import { createProduct, getProduct, updateProduct } from '@varia/core/contract/products.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { Product } from '@varia/core/pricing/product-records.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { isRefusal, remember, write } from '../../platform/data/server-data.ts';
import { useRecordForm, type RecordForm } from '../../platform/form/use-record-form.ts';
import { navigate } from '../../platform/navigation/location.ts';
import {
  changedPlaces,
  checkProduct,
  draftOf,
  type Defaults,
  type ProductDraft,
  type ValidProduct,
} from './product-draft.ts';
import { productMergeRules } from './product-merge-rules.ts';

export type ProductForm = RecordForm<Product, ProductDraft>;

async function save(values: ValidProduct, product: Product | null): Promise<Product> {
  const places = changedPlaces(values, product);
  const input = { ...values, variations: places.flatMap((place) => values.variations[place] ?? []) };
  try {
    const saved = await (product
      ? write(updateProduct, { ...input, id: product.id, version: product.version })
      : write(createProduct, input));
    return remember(getProduct, { id: saved.id }, saved);
  } catch (error) {
    if (!isRefusal(error, 'invalid_input')) throw error;
    // The server counts among the variations that it was sent, and the form among all.
    const fields = Object.entries(error.body.fields ?? {}).map(
      ([path, text]) =>
        [path.replace(/(?<=^variations\.)\d+/, (sent) => String(places[Number(sent)])), text] as const,
    );
    throw new ApiError(error.status, { ...error.body, fields: Object.fromEntries(fields) });
  }
}

/** The product and all of its variations are one form, and are saved in one go. */
export function useProductForm(record: Product | null, defaults: Defaults): ProductForm {
  return useRecordForm({
    record,
    draftOf: (product) => draftOf(product, defaults),
    check: checkProduct,
    mergeRules: productMergeRules,
    save,
    reload: ({ id }) => api.call(getProduct, { id }),
    onSaved: ({ id }, wasNew) =>
      wasNew && navigate(pathTo(paths.productDetail, id), { replace: true, isForced: true }),
  });
}
