import { test as base, expect } from '@playwright/test';
import { openSite } from './site.ts';

export const test = base.extend({
  withDemo: [true, { option: true }],
  /** For a journey that looks at who has signed in, or at uploads, which an untouched site may have had. */
  needsNewSite: [false, { option: true }],

  /** Holds the site of a journey that has changed nothing, for the next. */
  shelf: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const shelf = [];
      await provide(shelf);
      await shelf.pop()?.close();
    },
    { scope: 'worker' },
  ],

  async site({ withDemo, needsNewSite, shelf }, provide) {
    const site = (withDemo && !needsNewSite && shelf.pop()) || (await openSite(withDemo));
    await provide(site);
    if (withDemo && shelf.length === 0 && site.isUntouched()) shelf.push(site);
    else await site.close();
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
