import type { ApiClient } from '../api/client.ts';
import {
  lookUpOptions,
  type PickerScope,
  type VariationReference,
} from '../api/endpoints/variation-lists.ts';
import type { LinkedOption } from '../catalogue/variation-list.ts';
import { limits } from '../limits.ts';

/** The variation of each reference, or null, for a list of any length. */
export async function lookUp(
  api: ApiClient,
  scope: PickerScope,
  references: readonly VariationReference[],
): Promise<(LinkedOption | null)[]> {
  const calls = [];
  for (let start = 0; start < references.length; start += limits.lookupReferences) {
    calls.push(
      api.call(lookUpOptions, {
        ...scope,
        references: references.slice(start, start + limits.lookupReferences),
      }),
    );
  }
  return (await Promise.all(calls)).flatMap((answer) => answer.options);
}
