import { paths } from '@varia/core/session/paths.ts';
import { lazy, type ComponentType } from 'react';
import { LoginScreen } from '../office/login/login-screen.tsx';
import type { Screen } from '../platform/navigation/screens.ts';

function fetched<Name extends string>(
  load: () => Promise<Record<Name, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

const lookups = () => import('../catalogue/lookups/simple-screens.tsx');
const presentation = () => import('../catalogue/presentation/presentation-screen.tsx');
const customers = () => import('../pricing/customers/customer-screens.tsx');
const templates = () => import('../catalogue/lookups/template-screens.tsx');

const packingSetUp = () => import('../trade/packing/set-up-screens.tsx');
const groups = () => import('../office/link-groups/group-screens.tsx');
const documentLists = () => import('../trade/documents/document-lists.tsx');

const inSection = (section: string, members: Screen[]) => members.map((screen) => ({ ...screen, section }));

/** The one table behind the router, the drawer and the palette. The guard needs no entry: it reads the path. */
export const screens: Screen[] = [
  {
    title: 'Products',
    icon: 'armchair',
    paths: [
      paths.productList,
      paths.default,
      paths.productListFollowPage,
      paths.productListFollowPageAndSearch,
    ],
    component: fetched(() => import('../catalogue/products/product-list.tsx'), 'ProductList'),
  },
  {
    title: 'Product',
    parent: paths.productList,
    paths: [paths.productDetail],
    component: fetched(() => import('../catalogue/product-detail/product-detail.tsx'), 'ProductDetail'),
  },
  {
    title: 'Variations',
    icon: 'swatches',
    paths: [paths.variationFollowProduct, paths.variationFollowProductFollowPage],
    component: fetched(() => import('../trade/variations/variation-screen.tsx'), 'VariationScreen'),
  },
  {
    title: 'Orders',
    icon: 'receipt',
    paths: [paths.orders],
    component: fetched(() => import('../trade/orders/order-list.tsx'), 'OrderList'),
  },
  {
    title: 'Order',
    parent: paths.orders,
    paths: [paths.orderDetail],
    component: fetched(() => import('../trade/orders/order-detail.tsx'), 'OrderDetail'),
  },
  {
    title: 'Packing lists',
    icon: 'clipboard',
    paths: [paths.packingLists],
    component: fetched(documentLists, 'PackingListList'),
  },
  {
    title: 'Packing list',
    parent: paths.packingLists,
    paths: [paths.packingListDetail],
    component: fetched(() => import('../trade/packing-lists/packing-list-detail.tsx'), 'PackingListDetail'),
  },
  {
    title: 'Customers',
    icon: 'handshake',
    paths: [paths.customers],
    component: fetched(customers, 'CustomerList'),
  },
  {
    title: 'Customer',
    parent: paths.customers,
    paths: [paths.customerDetail],
    component: fetched(customers, 'CustomerDetail'),
  },
  {
    title: 'Catalogues',
    icon: 'book',
    paths: [paths.catalogues],
    component: fetched(() => import('../print/catalogues/catalogue-list.tsx'), 'CatalogueList'),
  },
  {
    title: 'Catalogue builder',
    parent: paths.catalogues,
    paths: [paths.catalogBuilder1, paths.catalogBuilder2],
    component: fetched(() => import('../print/catalogues/builder.tsx'), 'CatalogueBuilder'),
  },
  {
    title: 'Bundles',
    icon: 'boxes',
    paths: [paths.bundles],
    component: fetched(documentLists, 'BundleList'),
  },
  {
    title: 'Bundle',
    parent: paths.bundles,
    paths: [paths.editBundle],
    component: fetched(() => import('../trade/bundles/bundle-editor.tsx'), 'BundleEditor'),
  },
  {
    title: 'Showroom',
    icon: 'grid',
    paths: [paths.productPhotos],
    component: fetched(() => import('../catalogue/presentation/photo-grid.tsx'), 'PhotoGrid'),
  },
  {
    title: 'Sample product',
    parent: paths.productPhotos,
    paths: [paths.presentationMock],
    component: fetched(presentation, 'SampleScreen'),
  },
  {
    title: 'Presentation',
    parent: paths.productPhotos,
    paths: [paths.presentation],
    component: fetched(presentation, 'PresentationScreen'),
  },
  {
    title: 'Images',
    needs: ['editsCatalogue'],
    icon: 'upload',
    paths: [paths.images],
    component: fetched(() => import('../catalogue/images/image-screen.tsx'), 'ImageScreen'),
  },

  {
    title: 'Files',
    icon: 'file',
    paths: [paths.files],
    component: fetched(() => import('../catalogue/lookups/file-screen.tsx'), 'FileScreen'),
  },
  {
    title: 'Import',
    needs: ['editsAnything'],
    icon: 'import',
    paths: [paths.import],
    component: fetched(() => import('../spreadsheets/import/import-screen.tsx'), 'ImportScreen'),
  },

  ...inSection('Trade set-up', [
    {
      title: 'Company',
      icon: 'building',
      paths: [paths.company],
      component: fetched(() => import('../office/company/company-screen.tsx'), 'CompanyScreen'),
    },
    {
      title: 'Suppliers',
      icon: 'factory',
      paths: [paths.suppliers],
      component: fetched(lookups, 'SupplierScreen'),
    },
    {
      title: 'Currencies',
      icon: 'coins',
      paths: [paths.currencies],
      component: fetched(() => import('../pricing/currencies/currency-screen.tsx'), 'CurrencyScreen'),
    },
    {
      title: 'Languages',
      icon: 'languages',
      paths: [paths.languages],
      component: fetched(lookups, 'LanguageScreen'),
    },
  ]),

  ...inSection('Catalogue set-up', [
    {
      title: 'Categories',
      icon: 'tree',
      paths: [paths.categories, paths.exporter],
      component: fetched(() => import('../catalogue/lookups/category-screen.tsx'), 'CategoryScreen'),
    },
    {
      title: 'Variation types',
      icon: 'palette',
      paths: [paths.variationTypes],
      component: fetched(
        () => import('../catalogue/lookups/variation-type-screen.tsx'),
        'VariationTypeScreen',
      ),
    },
    {
      title: 'Materials',
      icon: 'layers',
      paths: [paths.materials],
      component: fetched(lookups, 'MaterialScreen'),
    },
    { title: 'Tags', icon: 'tag', paths: [paths.tags], component: fetched(lookups, 'TagScreen') },
    { title: 'Units', icon: 'ruler', paths: [paths.units], component: fetched(lookups, 'UnitScreen') },
    {
      title: 'Sources',
      icon: 'lightbulb',
      paths: [paths.sources],
      component: fetched(lookups, 'SourceScreen'),
    },
    {
      title: 'Segments',
      icon: 'compass',
      paths: [paths.segments],
      component: fetched(lookups, 'SegmentScreen'),
    },
    {
      title: 'Templates',
      icon: 'template',
      paths: [paths.templates],
      component: fetched(templates, 'TemplateList'),
    },
    {
      title: 'Template',
      parent: paths.templates,
      paths: [paths.templateDetail, paths.templateCategory],
      component: fetched(templates, 'TemplateDetail'),
    },
  ]),

  ...inSection('Packing set-up', [
    {
      title: 'Carton types',
      needs: ['seesCosts'],
      icon: 'package',
      paths: [paths.cartonTypes],
      component: fetched(packingSetUp, 'CartonTypeScreen'),
    },
    {
      title: 'Partial costs',
      needs: ['seesCosts'],
      icon: 'calculator',
      paths: [paths.partialCosts],
      component: fetched(packingSetUp, 'PartialCostList'),
    },
    {
      title: 'Partial cost',
      needs: ['seesCosts'],
      parent: paths.partialCosts,
      paths: [paths.partialCostDetail],
      component: fetched(packingSetUp, 'PartialCostDetail'),
    },
    {
      title: 'Packing styles',
      needs: ['seesCosts'],
      icon: 'open',
      paths: [paths.packingStyles],
      component: fetched(packingSetUp, 'PackingStyleScreen'),
    },
    {
      title: 'Container types',
      icon: 'container',
      paths: [paths.containerTypes],
      component: fetched(packingSetUp, 'ContainerTypeScreen'),
    },
  ]),

  ...inSection('Administration', [
    {
      title: 'Dashboard',
      icon: 'gauge',
      paths: [paths.dashboard],
      component: fetched(() => import('../administration/dashboard/dashboard.tsx'), 'Dashboard'),
    },
    {
      title: 'Users',
      icon: 'users',
      paths: [paths.adminUserAll],
      component: fetched(() => import('../office/accounts/user-list.tsx'), 'UserList'),
    },
    {
      title: 'API keys',
      icon: 'key',
      paths: [paths.apiKeys],
      component: fetched(() => import('../office/api-keys/key-screen.tsx'), 'KeyScreen'),
    },
    { title: 'Group links', icon: 'link', paths: [paths.groups], component: fetched(groups, 'GroupList') },
    {
      title: 'Group',
      parent: paths.groups,
      paths: [paths.groupDetail],
      component: fetched(groups, 'GroupDetail'),
    },
    {
      title: 'Log',
      icon: 'history',
      paths: [paths.log],
      component: fetched(() => import('../administration/log/log-screen.tsx'), 'LogScreen'),
    },
    {
      title: 'System info',
      icon: 'server',
      paths: [paths.systemInfo],
      component: fetched(() => import('../administration/system/system-screen.tsx'), 'SystemScreen'),
    },
  ]),

  {
    title: 'Change password',
    paths: [paths.changePwd],
    component: fetched(() => import('../office/accounts/password-screen.tsx'), 'PasswordScreen'),
  },
  {
    title: 'Register',
    paths: [paths.register],
    component: fetched(() => import('../office/accounts/register-screen.tsx'), 'RegisterScreen'),
  },
  { title: 'Log in', paths: [paths.login], component: LoginScreen },
];
