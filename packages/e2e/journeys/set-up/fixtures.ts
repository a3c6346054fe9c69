import { test as base, expect } from '@playwright/test';
import { openSite } from './site.ts';

export const test = base.extend({
  withDemo: [true, { option: true }],

  /** A worker's journeys take turns on this one. */
  sharedSite: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const site = await openSite(true);
      await provide(site);
      await site.close();
    },
    { scope: 'worker' },
  ],

  async site({ withDemo, sharedSite }, provide) {
    if (withDemo) {
      await sharedSite.reset();
      return provide(sharedSite);
    }
    const site = await openSite(false);
    await provide(site);
    return site.close();
  },

  /**
   * Any uncaught error fails the journey. It names `site` so that the errors are checked before the servers stop,
   * which would break a page that is still loading.
   */
  async page({ page, site: _site }, provide) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await provide(page);
    expect(errors).toEqual([]);
  },
});
