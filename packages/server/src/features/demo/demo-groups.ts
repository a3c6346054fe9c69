import type { Write } from '../changes/store.ts';
import { linkGroupLookup } from '../link-groups/lookup.ts';
import { addEntry } from '../lookups/edit.ts';

const SEARCH = '/product/list/search/page/1';

/** Without members, so that the demo's admin keeps the whole menu. */
export async function addGroups(write: Write): Promise<void> {
  await addEntry(write, linkGroupLookup, {
    name: 'Sales',
    links: [
      { label: 'Showroom', icon: 'grid', href: '/ui/product/image' },
      { label: 'Variations', icon: 'swatches', href: '/product/variation-follow-product' },
      { label: 'Orders', icon: 'receipt', href: '/order/list' },
      { label: 'Customers', icon: 'handshake', href: '/customer' },
    ],
  });
  await addEntry(write, linkGroupLookup, {
    name: 'Shipping',
    links: [
      { label: 'Packing lists', icon: 'clipboard', href: '/packing/list' },
      { label: 'No packing yet', icon: 'filter', href: `${SEARCH}?missing=packing` },
      { label: 'Carton types', icon: 'package', href: '/packing/carton-type' },
    ],
  });
}
