import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { expectAccessible, logIn, openScreen } from './set-up/steps.ts';

/** Each route of the specification, with the screen that it opens. `:self` is the user's own id. */
const routes = {
  '/': 'Products',
  '/admin/user/all': 'Users',
  '/changePassword/:self': 'Change password',
  '/upload/image': 'Images',
  '/admin': 'Dashboard',
  '/grouplink': 'Group links',
  '/grouplink/detail/1': 'Group',
  '/product/category': 'Categories',
  '/admin/sytemInfo': 'System info',
  '/product/material': 'Materials',
  '/product/tag': 'Tags',
  '/product/unit': 'Units',
  '/price/currency': 'Currencies',
  '/exporter/customerId/user/userId': 'Categories',
  '/product/detail/1': 'Product',
  '/admin/product/template': 'Templates',
  '/admin/product/template/detail/1': 'Template',
  '/admin/product/template/detail/1/category/1': 'Template',
  '/product/source': 'Sources',
  '/product-segment': 'Segments',
  '/product/list': 'Products',
  '/product/list/page/2': 'Products',
  '/product/list/search/page/1?q=oak': 'Products',
  '/product/variation-follow-product': 'Variations',
  '/product/variation-follow-product/page/2': 'Variations',
  '/product/variation-follow-product/edit-bundle/1': 'Bundle',
  '/packing/carton-type': 'Carton types',
  '/packing/partial-cost/list': 'Partial costs',
  '/packing/partial-cost/detail/1': 'Partial cost',
  '/supplier': 'Suppliers',
  '/variation-type': 'Variation types',
  '/ui/product/detail/mock': 'Sample product',
  '/ui/product/detail/1': 'Presentation',
  '/ui/product/image': 'Showroom',
  '/language': 'Languages',
  '/bundle/list': 'Bundles',
  '/catalog-builder/template-1': 'Catalogue builder',
  '/catalog-builder/template-2': 'Catalogue builder',
  '/register': 'Register',
  '/loginPage': 'Log in',
};

/** What a user gets in place of a route's own screen. */
function screenFor(user, route) {
  if (user === 'visitor') return route === '/register' ? 'Register' : 'Log in';
  if (user === 'sales' && route.includes('/admin')) return 'Log in';
  return route === '/loginPage' || route === '/register' ? /./ : routes[route];
}

const titleOf = (screen) => (typeof screen === 'string' ? `${screen} · Varia` : screen);

async function expectScreen(page, route, screen) {
  await expect(page, route).toHaveTitle(titleOf(screen));
  await expect(page.getByRole('main').getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByText(/Page not found|could not be loaded/)).toHaveCount(0);
}

/** Goes there as a link does, by way of a page that is none of the routes, so that no screen is left from the last. */
async function goWithin(page, address, isLoggedIn) {
  if (isLoggedIn) {
    await page.evaluate(() => (location.hash = '/nowhere'));
    await expect(page).toHaveTitle(titleOf('Page not found'));
  }
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        if (location.hash === `#${hash}`) return resolve();
        addEventListener('hashchange', () => setTimeout(resolve), { once: true });
        location.hash = hash;
      }),
    address,
  );
}

for (const user of ['admin', 'sales', 'visitor']) {
  test(`every route opens for ${user}, with no console error and no violation`, async ({ page, site }) => {
    test.slow();
    const errors = [];
    const underWay = new Set();
    page.on(
      'console',
      (message) => message.type() === 'error' && errors.push(`${page.url()}: ${message.text()}`),
    );
    page.on('request', (request) => underWay.add(request));
    for (const end of ['requestfinished', 'requestfailed'])
      page.on(end, (request) => underWay.delete(request));
    await site.addStaff('sales');
    await (user === 'visitor' ? page.goto(site.url) : openScreen(page, site, '/', user));
    const self =
      user === 'visitor' ? 'nobody' : await page.evaluate(() => JSON.parse(localStorage.userInfo).id);

    const checked = new Set();
    for (const route of Object.keys(routes)) {
      const screen = screenFor(user, route);
      await goWithin(page, route.replace(':self', self), user !== 'visitor');
      await expectScreen(page, route, screen);
      await expect.poll(() => underWay.size, { intervals: [50] }).toBe(0);
      // Staff are shown the same screens as an admin, or fewer.
      const look = screen === 'Log in' ? screen : route;
      if (user !== 'sales' && !checked.has(look)) await expectAccessible(page);
      checked.add(look);
      if (user === 'sales' && screen === 'Log in') {
        await logIn(page, user);
        await expect(page.getByRole('navigation', { name: 'Screens' })).toBeAttached();
      }
    }
    expect(errors).toEqual([]);
  });
}

/* One function turns any plain path into its hash form, so a browser loads only a few, and the server is asked for all. */
test('every route is served as a plain path, and the guard holds on a first load', async ({ page, site }) => {
  const shell = await (await fetch(site.url)).text();
  for (const route of Object.keys(routes)) {
    const answer = await fetch(site.url + route.replace(':self', 'self'), {
      headers: { accept: 'text/html' },
    });
    expect([answer.status, await answer.text()], route).toEqual([200, shell]);
  }
  await site.addStaff('sales');
  for (const user of ['visitor', 'admin', 'sales']) {
    await page.goto(site.url);
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    if (user !== 'visitor') await openScreen(page, site, '/', user);
    for (const route of ['/register', '/product/detail/1', '/admin/product/template/detail/1/category/1']) {
      await page.goto(site.url + route);
      await expectScreen(page, route, screenFor(user, route));
    }
  }
});
