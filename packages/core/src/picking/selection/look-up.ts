import { lookUpOptions, type PickerScope, type VariationReference } from '../../contract/variation-lists.ts';
import type { ApiClient } from '../../platform/api/client.ts';
import { limits } from '../../platform/limits.ts';
import type { LinkedOption } from '../../pricing/variation-list.ts';

/** For each reference of a list of any length: its variation, none, or all those that share its barcode. */
export async function lookUp(
  api: ApiClient,
  scope: PickerScope,
  references: readonly VariationReference[],
  signal?: AbortSignal,
): Promise<LinkedOption[][]> {
  const found: LinkedOption[][] = [];
  // One call at a time, so that none spends its time limit waiting behind the others.
  for (let start = 0; start < references.length; start += limits.lookupReferences) {
    const input = { ...scope, references: references.slice(start, start + limits.lookupReferences) };
    const { options, shared } = await api.call(lookUpOptions, input, { signal });
    found.push(
      ...options.map((option, place) =>
        option ? [option] : (shared.find(({ index }) => index === place)?.options ?? []),
      ),
    );
  }
  return found;
}
