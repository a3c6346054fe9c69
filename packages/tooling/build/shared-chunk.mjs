/** A module that this many screens import is fetched once with the others like it. */
const MANY_SCREENS = 6;

/**
 * Rollup makes a file for each combination of screens that share code, which comes to sixty requests for one screen.
 * This puts what most screens need in one file.
 *
 * @returns {import('rollup').GetManualChunk}
 */
export function sharedChunk() {
  /** @type {Map<string, number> | undefined} */
  let screens;
  return (id, graph) => {
    screens ??= countScreens(graph);
    return (screens.get(id) ?? 0) >= MANY_SCREENS ? 'shared' : null;
  };
}

/** @param {import('rollup').ManualChunkMeta} graph */
function countScreens({ getModuleIds, getModuleInfo }) {
  const reachedFrom = (/** @type {string} */ root) => {
    const reached = new Set([root]);
    for (const id of reached) for (const next of getModuleInfo(id)?.importedIds ?? []) reached.add(next);
    return reached;
  };
  const ids = [...getModuleIds()];
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const screen of ids.filter((id) => getModuleInfo(id)?.dynamicImporters.length))
    for (const id of reachedFrom(screen)) counts.set(id, (counts.get(id) ?? 0) + 1);
  // The entry loads the language before anything that translates as it loads, so it must not import that file.
  for (const entry of ids.filter((id) => getModuleInfo(id)?.isEntry))
    for (const id of reachedFrom(entry)) counts.delete(id);
  return counts;
}
