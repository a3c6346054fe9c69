import { paths } from '@varia/core/office/paths.ts';
import { msg, t } from '@varia/core/platform/i18n/translate.ts';
import { LoginScreen } from '../office/login/login-screen.tsx';
import type { Screen } from '../platform/navigation/screens.ts';
import { type Entry, fetched } from './route-entry.ts';
import { settingsScreens } from './settings-routes.ts';

const presentation = () => import('../trade/showroom/presentation-screen.tsx');
const customers = () => import('../pricing/customers/customer-screens.tsx');

const documentLists = () => import('../trade/documents/document-lists.tsx');

const table: Entry[] = [
  {
    title: msg('Today'),
    icon: 'sun',
    help: 'today-and-sales',
    paths: [paths.today],
    component: fetched(() => import('../trade/overviews/today-screen.tsx'), 'TodayScreen'),
  },
  {
    title: msg('Products'),
    help: 'staff-guide#search-and-filters',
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
    title: msg('Product'),
    help: 'staff-guide#add-a-product',
    parent: paths.productList,
    paths: [paths.productDetail],
    component: fetched(() => import('../catalogue/product-detail/product-detail.tsx'), 'ProductDetail'),
  },
  {
    title: msg('Variations'),
    help: 'staff-guide#the-three-lists',
    icon: 'swatches',
    paths: [paths.variationFollowProduct, paths.variationFollowProductFollowPage],
    component: fetched(() => import('../trade/variations/variation-screen.tsx'), 'VariationScreen'),
  },
  {
    title: msg('Orders'),
    about: t('Quotes, proforma invoices'),
    help: 'orders',
    icon: 'receipt',
    paths: [paths.orders],
    component: fetched(() => import('../trade/orders/order-list.tsx'), 'OrderList'),
  },
  {
    title: msg('Order'),
    help: 'orders#its-lines',
    parent: paths.orders,
    paths: [paths.orderDetail],
    component: fetched(() => import('../trade/orders/order-detail.tsx'), 'OrderDetail'),
  },
  {
    title: msg('Offers'),
    about: t('Buyers’ links, QR codes, fairs'),
    help: 'offers',
    icon: 'send',
    paths: [paths.offers],
    component: fetched(() => import('../trade/offers/offer-list.tsx'), 'OfferList'),
  },
  {
    title: msg('Offer'),
    parent: paths.offers,
    paths: [paths.offerDetail],
    component: fetched(() => import('../trade/offers/offer-detail.tsx'), 'OfferDetail'),
  },
  {
    title: msg('Packing lists'),
    about: t('Shipments, invoices, labels, load plans'),
    help: 'orders#shipments',
    icon: 'clipboard',
    paths: [paths.packingLists],
    component: fetched(documentLists, 'PackingListList'),
  },
  {
    title: msg('Packing list'),
    parent: paths.packingLists,
    paths: [paths.packingListDetail],
    component: fetched(() => import('../trade/packing-lists/packing-list-detail.tsx'), 'PackingListDetail'),
  },
  {
    title: msg('Customers'),
    about: t('Buyers, agreed prices, discounts'),
    help: 'prices#what-a-customer-pays',
    icon: 'handshake',
    paths: [paths.customers],
    component: fetched(customers, 'CustomerList'),
  },
  {
    title: msg('Customer'),
    parent: paths.customers,
    paths: [paths.customerDetail],
    component: fetched(customers, 'CustomerDetail'),
  },
  {
    title: msg('Sales'),
    about: t('Reports, turnover, margins'),
    help: 'today-and-sales#sales',
    icon: 'chart',
    paths: [paths.sales],
    component: fetched(() => import('../trade/overviews/sales-screen.tsx'), 'SalesScreen'),
  },
  {
    title: msg('Price list'),
    about: t('Order form'),
    help: 'orders#the-price-list-as-an-order-form',
    parent: paths.productList,
    paths: [paths.priceList],
    component: fetched(() => import('../catalogue/products/price-list-screen.tsx'), 'PriceListScreen'),
  },
  {
    title: msg('Catalogues'),
    about: t('PDF, lookbook'),
    help: 'catalogues',
    icon: 'book',
    paths: [paths.catalogues],
    component: fetched(() => import('../print/catalogues/catalogue-list.tsx'), 'CatalogueList'),
  },
  {
    title: msg('Catalogue builder'),
    parent: paths.catalogues,
    paths: [paths.catalogBuilder1, paths.catalogBuilder2],
    component: fetched(() => import('../print/catalogues/builder.tsx'), 'CatalogueBuilder'),
  },
  {
    title: msg('Bundles'),
    about: t('Sets, kits'),
    help: 'staff-guide#from-ticks-to-documents',
    icon: 'boxes',
    paths: [paths.bundles],
    component: fetched(documentLists, 'BundleList'),
  },
  {
    title: msg('Bundle'),
    parent: paths.bundles,
    paths: [paths.editBundle],
    component: fetched(() => import('../trade/bundles/bundle-editor.tsx'), 'BundleEditor'),
  },
  {
    title: msg('Showroom'),
    help: 'staff-guide#the-three-lists',
    icon: 'grid',
    paths: [paths.productPhotos],
    component: fetched(() => import('../trade/showroom/photo-grid.tsx'), 'PhotoGrid'),
  },
  {
    title: msg('Sample product'),
    parent: paths.productPhotos,
    paths: [paths.presentationMock],
    component: fetched(presentation, 'SampleScreen'),
  },
  {
    title: msg('Presentation'),
    parent: paths.productPhotos,
    paths: [paths.presentation],
    component: fetched(presentation, 'PresentationScreen'),
  },
  {
    title: msg('Images'),
    about: t('Photographs, pictures, upload'),
    help: 'staff-guide#photographs',
    needs: ['editsCatalogue'],
    icon: 'upload',
    paths: [paths.images],
    component: fetched(() => import('../catalogue/images/image-screen.tsx'), 'ImageScreen'),
  },

  {
    title: msg('Files'),
    about: t('Certificates, test reports'),
    help: 'staff-guide#files',
    icon: 'file',
    paths: [paths.files],
    component: fetched(() => import('../catalogue/lookups/file-screen.tsx'), 'FileScreen'),
  },
  {
    title: msg('Import'),
    about: t('Excel, CSV, spreadsheet'),
    help: 'importing',
    needs: ['editsAnything'],
    icon: 'import',
    paths: [paths.import],
    component: fetched(() => import('../spreadsheets/import/import-screen.tsx'), 'ImportScreen'),
  },
  {
    title: msg('Import customers'),
    help: 'importing#customers',
    needs: ['editsAnything'],
    parent: paths.customers,
    paths: [paths.customerImport],
    component: fetched(() => import('../spreadsheets/import/import-screen.tsx'), 'CustomerImportScreen'),
  },

  {
    title: msg('Settings'),
    help: 'staff-guide#lookups',
    icon: 'settings',
    paths: [paths.settings],
    component: fetched(() => import('../administration/settings/settings-screen.tsx'), 'SettingsScreen'),
  },

  ...settingsScreens,

  {
    title: msg('Change password'),
    help: 'security#accounts',
    paths: [paths.changePwd],
    component: fetched(() => import('../office/accounts/password-screen.tsx'), 'PasswordScreen'),
  },
  {
    title: msg('Register'),
    paths: [paths.register],
    component: fetched(() => import('../office/accounts/register-screen.tsx'), 'RegisterScreen'),
  },
  { title: msg('Log in'), paths: [paths.login], component: LoginScreen },
];

/** The one table behind the router, the drawer, the settings and the palette. The guard needs no entry: it reads the path. */
export const screens: Screen[] = table.map((screen) => ({
  ...screen,
  title: t(screen.title),
  englishTitle: screen.title,
}));
