import { currencies } from '@varia/core/api/endpoints/lookups.ts';
import { cartonTypes, packingStyles, partialCosts } from '@varia/core/api/endpoints/packing.ts';
import { listContainerSizes } from '@varia/core/api/endpoints/variation-lists.ts';
import type { Resource, StoredRecord } from '@varia/core/api/resource.ts';
import type { CostTables } from '@varia/core/packing/costs.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { useMemo } from 'react';
import { useAll } from '../../resource/server-data.ts';

/** An archived entry still counts where it is used. */
function useEvery<Row extends StoredRecord>(resource: Resource<object, Row>): Row[] | undefined {
  const [active, archived] = [useAll(resource).data, useAll(resource, 'archived').data];
  return useMemo(() => active && archived && [...active, ...archived], [active, archived]);
}

/** Undefined until all of them are there. */
export function useCostTables(): CostTables | undefined {
  const [types, styles, costs, rates] = [
    useEvery(cartonTypes),
    useEvery(packingStyles),
    useEvery(partialCosts),
    useEvery(currencies),
  ];
  return useMemo(
    () =>
      types &&
      styles &&
      costs &&
      rates && { cartonTypes: types, styles, partialCosts: costs, currencies: rates },
    [types, styles, costs, rates],
  );
}

export const useContainerSizes = () => useAnswer(listContainerSizes, {}).data?.items ?? [];
