import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { bundleDescription, orderDescription, packingListDescription } from './descriptions.tsx';

export const OrderList = entryListScreen(orderDescription);
export const PackingListList = entryListScreen(packingListDescription);
export const BundleList = entryListScreen(bundleDescription);
