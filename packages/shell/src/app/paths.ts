import { LOGIN_PATH } from '@varia/core/session/guard.ts';

/** Every route by its name. */
export const paths = {
  default: '/',
  login: LOGIN_PATH,
  productList: '/product/list',
  productListFollowPage: '/product/list/page/:currentPage',
  productListFollowPageAndSearch: '/product/list/search/page/:currentPage',
  variationFollowProduct: '/product/variation-follow-product',
  variationFollowProductFollowPage: '/product/variation-follow-product/page/:currentPage',
} as const;

export function withPage(path: string, page: number): string {
  return path.replace(':currentPage', String(page));
}
