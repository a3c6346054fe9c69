import { listBundleOptions } from '@varia/core/api/endpoints/variation-lists.ts';
import type { LinkedOption } from '@varia/core/catalogue/variation-list.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { scopeAtom } from '../embed/options.ts';
import { useReading } from '../use-reading.ts';
import styles from './product-card.module.css';
import { ToggleHeadings, VariationRow, type ListChoice } from './variation-row.tsx';
import { PRODUCTS_PER_PAGE } from './view.ts';

const noSwatches = new Map<number, null>();
const ignore = () => undefined;

/** The bundles that a search finds, a page at a time. */
export function useBundles(q: string) {
  const [paging, setPaging] = useState({ q, page: 1 });
  const page = paging.q === q ? paging.page : 1;
  const { items = [], total = 0 } =
    useReading(listBundleOptions, { ...useAtomValue(scopeAtom), q, page, pageSize: PRODUCTS_PER_PAGE }) ?? {};
  return { items, total, page, onPageChange: (next: number) => setPaging({ q, page: next }) };
}

function BundleCard({ option, ...listChoice }: { option: LinkedOption } & ListChoice) {
  const { name, image, parts = [] } = option;
  return (
    <article className={styles.card} aria-label={name}>
      <Photo image={image} className={styles.photo} />
      <header className={styles.header}>
        <div>
          <h2>{name}</h2>
          <Badge>
            Bundle of{' '}
            {formatCount(
              parts.reduce((sum, { quantity }) => sum + quantity, 0),
              'piece',
            )}
          </Badge>
        </div>
        <ul>
          {parts.map((part) => (
            <li key={part.id}>
              {part.quantity} × {part.name}
            </li>
          ))}
        </ul>
      </header>
      <div className={styles.variations}>
        {listChoice.lists.length > 1 && <ToggleHeadings {...listChoice} />}
        <ul>
          <VariationRow option={option} swatches={noSwatches} onPoint={ignore} {...listChoice} />
        </ul>
      </div>
    </article>
  );
}

export function BundleCards({
  bundles: { items, total, page, onPageChange },
  ...listChoice
}: { bundles: ReturnType<typeof useBundles> } & ListChoice) {
  return (
    <>
      {items.map((option) => (
        <BundleCard key={option.id} option={option} {...listChoice} />
      ))}
      <Pagination page={page} pageSize={PRODUCTS_PER_PAGE} total={total} onChange={onPageChange} />
    </>
  );
}
