import { isScreenAddress } from './addresses.ts';
import { paths } from './paths.ts';

/** The kind of record that each parameter of a screen's path stands for. */
const KINDS = new Map(
  Object.entries({
    ':productId': 'product',
    ':productTemplateId': 'template',
    ':categoryId': 'category',
    ':customerId': 'customer',
    ':groupId': 'linkGroup',
    ':orderId': 'savedOrder',
    ':packingListId': 'packingList',
    ':bundleId': 'bundle',
    ':partialCostId': 'partialCost',
  }),
);

const PATTERNS = Object.values(paths).map((path) => path.split('/'));

/** A list's filters are named after what they hold, but for these. */
function parameterOf(kind: string, path: string): string {
  if (kind === 'catalogue' && (path === paths.catalogBuilder1 || path === paths.catalogBuilder2)) return 'id';
  return kind === 'variationValue' ? 'value' : kind;
}

/**
 * A link into the back office, after records of one kind have been merged or deleted. `heirs` gives null for a
 * deleted one. The link is null if it led to such a record, or if one of its filters held nothing else: without
 * that filter it would list products that it was not meant to.
 */
export function relinked(
  href: string,
  kind: string,
  heirs: ReadonlyMap<number, number | null>,
): string | null {
  if (!isScreenAddress(href)) return href;
  const [, path = '', search = ''] = /^([^?]*)(.*)$/s.exec(href) ?? [];
  const heirOf = (id: string) => (heirs.has(Number(id)) ? (heirs.get(Number(id))?.toString() ?? null) : id);

  const segments = path.split('/');
  const pattern = PATTERNS.find(
    (parts) =>
      parts.length === segments.length &&
      parts.every((part, at) => part === segments[at] || part.startsWith(':')),
  );
  const moved = segments.map((segment, at) =>
    KINDS.get(pattern?.[at] ?? '') === kind ? heirOf(segment) : segment,
  );
  if (moved.includes(null)) return null;

  const query = new URLSearchParams(search);
  const name = parameterOf(kind, path);
  const ids = query.getAll(name).flatMap((text) => text.split(','));
  if (ids.every((id) => heirOf(id) === id)) return moved.join('/') + search;
  query.delete(name);
  for (const id of new Set(ids.map(heirOf))) if (id !== null) query.append(name, id);
  return query.has(name) ? `${moved.join('/')}?${query}` : null;
}
