import { linkGroupKind } from '../office/link-groups/store.ts';
import type { Write } from '../platform/changes/store.ts';
import { addRecord } from '../platform/records/edit.ts';

const SEARCH = '/product/list/search/page/1';

/** Without members, so that the demo's admin keeps the whole menu. */
export async function addGroups(write: Write): Promise<void> {
  await addRecord(write, linkGroupKind, {
    name: 'Sales',
    links: [
      { label: 'Showroom', icon: 'grid', href: '/ui/product/image' },
      { label: 'Variations', icon: 'swatches', href: '/product/variation-follow-product' },
      { label: 'Orders', icon: 'receipt', href: '/order/list' },
      { label: 'Customers', icon: 'handshake', href: '/customer' },
    ],
  });
  await addRecord(write, linkGroupKind, {
    name: 'Shipping',
    links: [
      { label: 'Packing lists', icon: 'clipboard', href: '/packing/list' },
      { label: 'No packing yet', icon: 'filter', href: `${SEARCH}?missing=packing` },
      { label: 'Carton types', icon: 'package', href: '/packing/carton-type' },
    ],
  });
}
