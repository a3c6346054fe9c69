/** Among options, a bundle's id must be one that no variation has. */
export const bundleOptionId = (id: number) => `bundle-${id}`;
