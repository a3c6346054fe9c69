import type { HeldOption } from '@varia/core/picking/selection/lists.ts';
import { formatPart, formatPieces } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { useHeldOptions } from '../selection/use-lists.ts';
import styles from './product-card.module.css';
import type { useBundles } from './use-offer.ts';
import { ToggleHeadings, VariationRow, type ListChoice } from './variation-row.tsx';
import { PRODUCTS_PER_PAGE } from './view.ts';

const noSwatches = new Map<number, null>();
const ignore = () => undefined;

function BundleCard({ option, ...listChoice }: { option: HeldOption } & ListChoice) {
  const { name, image, parts = [] } = option;
  return (
    <article className={styles.card} aria-label={name}>
      <Photo image={image} className={styles.photo} />
      <header className={styles.header}>
        <div>
          <h2>{name}</h2>
          <Badge>{t('Bundle of {parts}', { parts: formatPieces(parts) })}</Badge>
        </div>
        <ul>
          {parts.map((part) => (
            <li key={part.id}>{formatPart(part)}</li>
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

interface BundleCardsProps extends ListChoice {
  shown: NonNullable<ReturnType<typeof useBundles>['shown']>;
  onPageChange: (page: number) => void;
}

export function BundleCards({
  shown: { asked, pricedFor, answer },
  onPageChange,
  ...listChoice
}: BundleCardsProps) {
  return (
    <>
      {useHeldOptions(answer.items, pricedFor).map((option) => (
        <BundleCard key={option.id} option={option} {...listChoice} />
      ))}
      <Pagination
        page={asked.page}
        pageSize={PRODUCTS_PER_PAGE}
        total={answer.total}
        onChange={onPageChange}
      />
    </>
  );
}
