import { lookupScreen } from '../../platform/lookup/lookup-screen.tsx';
import { bundleDescription, orderDescription, packingListDescription } from './descriptions.tsx';

export const OrderList = lookupScreen(orderDescription);
export const PackingListList = lookupScreen(packingListDescription);
export const BundleList = lookupScreen(bundleDescription);
