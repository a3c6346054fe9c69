/** The docs promise these. The style sheets are compiled for them, and the linter holds the scripts to them. */
export const oldestBrowsers = /** @type {const} */ ([
  ['chrome', 114],
  ['firefox', 125],
  ['safari', 17],
]);
