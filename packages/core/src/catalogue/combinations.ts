/* The variation generator. Combinations are lists of value ids, in the order of the product's types. */

interface Variation {
  valueIds: number[];
  status: 'active' | 'archived';
}

export interface Wanted {
  /** The product's types from now on, each with the values that it is to come in. */
  types: { id: number; valueIds: number[] }[];
  /** For an added type, the value that existing variations take. For a removed one, whose variations stay. */
  picks: Record<number, number | undefined>;
}

export interface Combination {
  valueIds: number[];
  /** Only a `new` one is offered ticked. */
  state: 'new' | 'archived' | 'leftOut';
}

export interface Restructured<Item> {
  /** Every variation, in its place, with all that it had but its values and status. */
  variations: Item[];
  /** Those that this archives: their value was removed, or they merged into another. */
  archived: { index: number; into: number | null }[];
  /** Those that no active variation has. */
  open: Combination[];
  leftOut: number[][];
}

export function countCombinations(types: Wanted['types']): number {
  return types.reduce((count, { valueIds }) => count * valueIds.length, 1);
}

const combinationKey = (valueIds: readonly number[]) => valueIds.toSorted((a, b) => a - b).join();

/** Finds the sets that a combination has all of, without trying each. */
function coverIndex(sets: readonly number[][], typeOf: (valueId: number) => number | undefined) {
  const byKey = new Map(sets.map((set) => [combinationKey(set), set]));
  const shapes = new Map(
    sets.map((set) => [combinationKey(set.map((id) => typeOf(id) ?? 0)), new Set(set.map(typeOf))]),
  );
  return (valueIds: readonly number[]) =>
    [...shapes.values()].flatMap((types) => {
      const set = byKey.get(combinationKey(valueIds.filter((id) => types.has(typeOf(id)))));
      return set ? [set] : [];
    });
}

/** What becomes of a product's variations under other types and values. Check `countCombinations` first. */
export function restructure<Item extends Variation>(
  current: { variations: readonly Item[]; leftOut: readonly number[][] },
  { types, picks }: Wanted,
  typeOf: (valueId: number) => number | undefined,
): Restructured<Item> {
  const isKept = (valueId: number) => types.some(({ id }) => id === typeOf(valueId));
  const variations = current.variations.map((variation) => {
    const valueIds = types.flatMap(
      ({ id, valueIds: own }) =>
        variation.valueIds.find((valueId) => typeOf(valueId) === id) ?? picks[id] ?? own[0] ?? [],
    );
    return valueIds.join() === variation.valueIds.join() ? variation : { ...variation, valueIds };
  });

  const archived: Restructured<Item>['archived'] = [];
  const holders = new Map<string, number>();
  const picked = new Set(Object.values(picks));
  const claims = current.variations.map(({ valueIds }, index) => ({
    index,
    claim: valueIds.filter((id) => !isKept(id) && picked.has(id)).length,
  }));
  for (const { index } of claims.toSorted((a, b) => b.claim - a.claim)) {
    const variation = variations[index];
    if (variation?.status !== 'active') continue;
    const isWanted = types.every(({ valueIds }, place) => valueIds.includes(variation.valueIds[place] ?? 0));
    const into = holders.get(combinationKey(variation.valueIds));
    if (isWanted && into === undefined) holders.set(combinationKey(variation.valueIds), index);
    else {
      archived.push({ index, into: into ?? null });
      variations[index] = { ...variation, status: 'archived' };
    }
  }
  // An archived one keeps its values of removed types, to be known again if they come back.
  for (const [index, variation] of variations.entries()) {
    const former = current.variations[index]?.valueIds.filter((id) => !isKept(id)) ?? [];
    if (variation.status === 'archived' && former.length > 0)
      variations[index] = { ...variation, valueIds: [...variation.valueIds, ...former] };
  }

  // An archived "Oak, Large" must keep out "Oak, Large, Round" and "Oak, Large, Square" alike.
  const gainsTypes = ({ valueIds }: Item) => valueIds.filter(isKept).length < types.length;
  const retired = current.variations.filter(
    (variation) => variation.status === 'archived' && gainsTypes(variation),
  );
  const sets = [...current.leftOut, ...retired.map(({ valueIds }) => valueIds)]
    .map((set) => set.filter(isKept))
    .filter((set) => set.length > 0);
  const covering = coverIndex(sets, typeOf);
  const inUse = new Set(
    variations
      .filter(({ status }) => status === 'active')
      .flatMap(({ valueIds }) => covering(valueIds).map(combinationKey)),
  );
  const leftOut = [...new Map(sets.map((set) => [combinationKey(set), set])).values()].filter(
    (set) => !inUse.has(combinationKey(set)),
  );

  const stored = new Set(variations.map(({ valueIds }) => combinationKey(valueIds.filter(isKept))));
  const excluding = coverIndex(leftOut, typeOf);
  const open = types
    .reduce<number[][]>(
      (heads, type) => heads.flatMap((head) => type.valueIds.map((id) => [...head, id])),
      [[]],
    )
    .filter((valueIds) => !holders.has(combinationKey(valueIds)))
    .map((valueIds): Combination => ({
      valueIds,
      state: stored.has(combinationKey(valueIds))
        ? 'archived'
        : excluding(valueIds).length > 0
          ? 'leftOut'
          : 'new',
    }));
  return { variations, archived: archived.toSorted((a, b) => a.index - b.index), open, leftOut };
}

/** Adds or restores the ticked combinations, and remembers the others as left out. */
export function generate<Item extends Variation>(
  { variations, open, leftOut }: Restructured<Item>,
  isTicked: (combination: Combination) => boolean,
  create: (valueIds: number[], number: number) => Item,
  typeOf: (valueId: number) => number | undefined,
): { variations: Item[]; leftOut: number[][] } {
  const ticked = open.filter((combination) => isTicked(combination));
  const toRestore = new Set(
    ticked.filter(({ state }) => state === 'archived').map(({ valueIds }) => combinationKey(valueIds)),
  );
  const kept = variations.map((variation): Item => {
    const valueIds = variation.valueIds.slice(0, open[0]?.valueIds.length);
    return toRestore.delete(combinationKey(valueIds))
      ? { ...variation, valueIds, status: 'active' }
      : variation;
  });
  const added = ticked
    .filter(({ state }) => state !== 'archived')
    .map(({ valueIds }, index) => create(valueIds, variations.length + index + 1));

  const covering = coverIndex(leftOut, typeOf);
  const lifted = new Set(ticked.flatMap(({ valueIds }) => covering(valueIds)));
  const standing = leftOut.filter((set) => !lifted.has(set));
  const stillCovering = coverIndex(standing, typeOf);
  const declined = open.filter(
    (combination) =>
      !isTicked(combination) &&
      combination.state !== 'archived' &&
      stillCovering(combination.valueIds).length === 0,
  );
  return {
    variations: [...kept, ...added],
    leftOut: [...standing, ...declined.map(({ valueIds }) => valueIds)],
  };
}
