import { Armchair, SwatchBook, type LucideIcon } from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import { LoginScreen } from '../features/login/login-screen.tsx';
import { paths } from './paths.ts';

export const drawerIcons: Record<string, LucideIcon> = { armchair: Armchair, swatches: SwatchBook };

export interface Screen {
  title: string;
  /** Every path that opens it. The drawer links to the first. */
  paths: readonly [string, ...string[]];
  component: ComponentType;
  /** A key of `drawerIcons`. A screen without one is not in the drawer. */
  icon?: string;
}

/** The one table behind the router and the drawer. The guard needs no entry: it reads the path. */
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
    component: lazy(async () => ({
      default: (await import('../features/products/product-list.tsx')).ProductList,
    })),
  },
  {
    title: 'Variations',
    icon: 'swatches',
    paths: [paths.variationFollowProduct, paths.variationFollowProductFollowPage],
    component: lazy(async () => ({
      default: (await import('../features/variations/variation-screen.tsx')).VariationScreen,
    })),
  },
  { title: 'Log in', paths: [paths.login], component: LoginScreen },
];
