import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { bundleDescription, packingListDescription } from './descriptions.tsx';

export const PackingListList = entryListScreen(packingListDescription);
export const BundleList = entryListScreen(bundleDescription);
