import { listVariationLists } from '@varia/core/api/endpoints/variation-lists.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import type { ListName } from '@varia/core/selection/lists.ts';
import { FacetFilters } from '@varia/ui/catalogue/facet-filters.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { LoadFailed } from '@varia/ui/lists/empty-state.tsx';
import { Skeleton } from '@varia/ui/lists/skeleton.tsx';
import { usePageQuery } from '@varia/ui/lists/use-page-query.ts';
import { clsx } from 'clsx';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { focusFirstRow, moveWithArrowKeys } from './browse/arrow-keys.ts';
import { Results } from './browse/results.tsx';
import { PRODUCTS_PER_PAGE, type View } from './browse/view.ts';
import { HostBanners } from './embed/host-banners.tsx';
import { listLabels } from './selection/edit-list.ts';
import { TrayBar } from './tray/tray-bar.tsx';
import { Tray } from './tray/tray.tsx';
import { useSize } from './use-size.ts';
import styles from './variation-picker.module.css';

const TRAY_BESIDE_FROM = 760;

interface VariationPickerProps {
  /** The lists that each variation gets a toggle for. */
  lists: readonly [ListName, ...ListName[]];
  view: View;
  /** `replace` marks a change that Back should skip: a keystroke, or a page that turned out not to exist. */
  onViewChange: (view: View, options?: { replace: boolean }) => void;
  heading: ReactNode;
  /** Shown beside the search field. */
  actions?: ReactNode;
}

export function VariationPicker({ lists, view, onViewChange, heading, actions }: VariationPickerProps) {
  const root = useRef<HTMLDivElement>(null);
  const toolbar = useRef<HTMLDivElement>(null);
  const isWide = useSize(root, 'offsetWidth') >= TRAY_BESIDE_FROM;
  const toolbarHeight = useSize(toolbar, 'offsetHeight');
  const [activeList, setActiveList] = useState(lists[0]);
  const { shown, error, isStale, retry } = usePageQuery(
    listVariationLists,
    { ...view, pageSize: PRODUCTS_PER_PAGE, facets: true },
    (page) => onViewChange({ ...view, page }, { replace: true }),
  );

  useEffect(() => (root.current ? moveWithArrowKeys(root.current) : undefined), []);
  useLayoutEffect(
    () => root.current?.style.setProperty('--toolbar-height', `${toolbarHeight}px`),
    [toolbarHeight],
  );

  const tray = { lists, activeList, onActiveListChange: setActiveList };
  return (
    <div
      ref={root}
      className={clsx(styles.picker, isWide && styles.wide, lists.length > 1 && styles.severalLists)}
    >
      <div className={styles.browser}>
        {heading}
        <div ref={toolbar} className={styles.toolbar}>
          <div className={styles.searchRow}>
            <SearchField
              isMain
              label="Search"
              placeholder="Search by name, SKU or barcode"
              value={view.q}
              onChange={(q) => onViewChange({ ...view, q, page: 1 }, { replace: view.q !== '' })}
              onArrowDown={() => focusFirstRow(root.current, activeList)}
            />
            <Button
              className={styles.skip}
              onClick={() => root.current?.querySelector<HTMLElement>('[data-tray]')?.focus()}
            >
              Skip to the {listLabels[activeList].toLowerCase()}
            </Button>
            {actions}
          </div>
          {!error && (
            <FacetFilters
              facets={shown?.answer.facets}
              filter={view}
              onChange={(filter) => onViewChange({ ...view, ...filter, page: 1 })}
            />
          )}
          <HostBanners />
        </div>
        <output className="visually-hidden">{shown && formatCount(shown.answer.total, 'product')}</output>
        <div className={styles.results} aria-busy={isStale}>
          {shown && (
            <Results found={shown.answer} view={shown.input} {...{ onViewChange, lists, activeList }} />
          )}
          {error && <LoadFailed what="products" error={error} onRetry={retry} />}
          {!shown && !error && <Skeleton rows={4} height={128} />}
        </div>
      </div>
      {isWide ? (
        <div className={styles.side}>
          <Tray {...tray} />
        </div>
      ) : (
        <TrayBar {...tray} />
      )}
    </div>
  );
}
