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

for (const user of ['admin', 'sales', 'visitor']) {
  test(`every route opens for ${user} in both forms, with no console error and no violation`, async ({
    page,
    site,
  }) => {
    test.setTimeout(400_000);
    const errors = [];
    page.on(
      'console',
      (message) => message.type() === 'error' && errors.push(`${page.url()}: ${message.text()}`),
    );
    await site.addStaff('sales');
    if (user !== 'visitor') await openScreen(page, site, '/', user);
    const self =
      user === 'visitor' ? 'nobody' : await page.evaluate(() => JSON.parse(localStorage.userInfo).id);

    for (const route of Object.keys(routes)) {
      const screen = screenFor(user, route);
      for (const form of ['', '/#']) {
        await page.goto('about:blank');
        await page.goto(site.url + form + route.replace(':self', self));
        await expect(page, route).toHaveTitle(typeof screen === 'string' ? `${screen} · Varia` : screen);
        await expect(page.getByRole('main').getByRole('heading', { level: 1 })).toBeVisible();
        await expect(page.getByText(/Page not found|could not be loaded/)).toHaveCount(0);
        // Both forms end as the same page, and so do all the routes that lead to the login.
        if (form === '/#' && (screen !== 'Log in' || route === '/')) {
          await page.waitForLoadState('networkidle');
          await expectAccessible(page);
        }
        if (user === 'sales' && screen === 'Log in') {
          await logIn(page, user);
          await expect(page.getByRole('navigation', { name: 'Screens' })).toBeAttached();
        }
      }
    }
    expect(errors).toEqual([]);
  });
}
