import { audienceKey } from '@varia/core/picking/selection/audience.ts';
import type { ListName } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { FacetFilters } from '@varia/ui/catalogue/facet-filters.tsx';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { ConnectionBanner } from '@varia/ui/frame/connection-banner.tsx';
import { LoadFailed } from '@varia/ui/lists/empty-state.tsx';
import { Skeleton } from '@varia/ui/lists/skeleton.tsx';
import { clsx } from 'clsx';
import { useAtomValue } from 'jotai';
import { ClipboardList } from 'lucide-react';
import {
  type ClipboardEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { moveWithArrowKeys, useResultsEntry } from './browse/arrow-keys.ts';
import { BundleCards } from './browse/bundle-cards.tsx';
import { Results } from './browse/results.tsx';
import { useHeldResults } from './browse/use-held-results.ts';
import { useBundles, useProducts } from './browse/use-offer.ts';
import type { View } from './browse/view.ts';
import { CameraButton } from './camera/camera-button.tsx';
import { scopeAtom } from './embed/options.ts';
import { PasteDialog } from './fast-entry/paste-dialog.tsx';
import { changePasting } from './fast-entry/pasting.ts';
import { ScanReport } from './fast-entry/scan-report.tsx';
import { scan } from './fast-entry/scans.ts';
import { HostBanners } from './host/host-banners.tsx';
import { listenForScans } from './scanner/scanner-keys.ts';
import { listLabels, listNouns } from './selection/edit-list.ts';
import { useActiveList } from './selection/use-active-list.ts';
import { TrayBar } from './tray/tray-bar.tsx';
import { Tray } from './tray/tray.tsx';
import { useSize } from './use-size.ts';
import styles from './variation-picker.module.css';

const TRAY_BESIDE_FROM = 760;
const ALL_TOGGLES_FROM = 520;

interface VariationPickerProps {
  /** The lists that each variation gets a toggle for. */
  lists: readonly [ListName, ...ListName[]];
  view: View;
  /** `replace` marks a change that Back should skip: a keystroke, or a page that turned out not to exist. */
  onViewChange: (view: View, options?: { replace: boolean }) => void;
  heading: ReactNode;
  /** Shown beside the search field. */
  actions?: ReactNode;
  /** Shown under the filters. */
  notes?: ReactNode;
  trayFooter?: (activeList: ListName) => ReactNode;
}

export function VariationPicker({
  lists,
  view,
  onViewChange,
  heading,
  actions,
  notes,
  trayFooter,
}: VariationPickerProps) {
  const root = useRef<HTMLDivElement>(null);
  const toolbar = useRef<HTMLDivElement>(null);
  const width = useSize(root, 'offsetWidth');
  const isWide = width >= TRAY_BESIDE_FROM;
  const toolbarHeight = useSize(toolbar, 'offsetHeight');
  const [activeList, setActiveList] = useActiveList(lists);
  const isOneAtATime = lists.length > 1 && width < ALL_TOGGLES_FROM;
  const toggled = useMemo(() => (isOneAtATime ? [activeList] : lists), [isOneAtATime, activeList, lists]);
  const newestProducts = useProducts(view, (page) => onViewChange({ ...view, page }, { replace: true }));
  const newestBundles = useBundles(view.q);
  const results = useRef<HTMLDivElement>(null);
  const { shown, error, isStale, retry, bundles, query } = useHeldResults(
    results,
    { ...newestProducts, bundles: newestBundles, query: view.q },
    audienceKey(useAtomValue(scopeAtom)),
  );
  const [wantsBundles, setWantsBundles] = useState(false);
  // A bundle is no part for another.
  const takesBundles = lists.some((name) => name !== 'bundle');
  const bundleCount = bundles.shown?.answer.total ?? 0;
  const hasBundles = takesBundles && bundleCount > 0;
  const showsBundles = hasBundles && (wantsBundles || (query !== '' && shown?.answer.total === 0));
  const enterResults = useResultsEntry(root, activeList, isStale ? undefined : shown?.asked.q);

  useEffect(() => (root.current ? moveWithArrowKeys(root.current) : undefined), []);
  useEffect(
    () => (root.current ? listenForScans(root.current, (heard) => void scan(activeList, heard)) : undefined),
    [activeList],
  );
  useLayoutEffect(
    () => root.current?.style.setProperty('--toolbar-height', `${toolbarHeight}px`),
    [toolbarHeight],
  );

  function openPastedRows(event: ClipboardEvent) {
    const text = event.clipboardData.getData('text');
    if (!/\S\s*[\t\n]\s*\S/.test(text)) return;
    event.preventDefault();
    changePasting({ isOpen: true, text, report: undefined });
  }

  const tray = { lists, activeList, onActiveListChange: setActiveList, footer: trayFooter };
  return (
    <div
      ref={root}
      className={clsx(styles.picker, isWide && styles.wide, toggled.length > 1 && styles.severalLists)}
    >
      <div className={styles.browser}>
        {heading}
        <div ref={toolbar} className={styles.toolbar}>
          <div className={styles.searchRow}>
            <SearchField
              isMain
              label={t('Search')}
              placeholder={t('Search by name, SKU or barcode')}
              value={view.q}
              onChange={(q) => onViewChange({ ...view, q, page: 1 }, { replace: view.q !== '' })}
              onArrowDown={enterResults}
              selectsOnEnter
              onPaste={openPastedRows}
            />
            <Button
              className={styles.skip}
              onClick={() => root.current?.querySelector<HTMLElement>('[data-tray]')?.focus()}
            >
              {t('Skip to the {listNouns}', { listNouns: listNouns[activeList] })}
            </Button>
            <IconButton
              icon={ClipboardList}
              label={t('Paste lines')}
              onClick={() => changePasting({ isOpen: true })}
            />
            <CameraButton listName={activeList} />
            {hasBundles && (
              <Button
                look={showsBundles ? 'primary' : 'plain'}
                aria-pressed={showsBundles}
                onClick={() => setWantsBundles(!showsBundles)}
              >
                {t('Bundles {bundleCount}', { bundleCount })}
              </Button>
            )}
            {actions}
          </div>
          {!error && !showsBundles && (
            <FacetFilters
              facets={shown?.answer.facets}
              filter={view}
              onChange={(filter) => onViewChange({ ...view, ...filter, page: 1 })}
            />
          )}
          {isOneAtATime && (
            <RadioGroup
              label={t('Tick into')}
              look="segments"
              choices={lists.map((name) => ({ value: name, label: listLabels[name] }))}
              value={activeList}
              onChange={setActiveList}
            />
          )}
          {notes}
          <ScanReport />
          <ConnectionBanner />
          <HostBanners />
        </div>
        <output className="visually-hidden">
          {shown && t('{count, plural, one {# product} other {# products}}', { count: shown.answer.total })}
        </output>
        <div ref={results} className={styles.results} aria-busy={isStale}>
          {takesBundles && bundles.error && !error && (
            <Banner tone="caution" actions={<Button onClick={bundles.retry}>{t('Retry')}</Button>}>
              {t('The bundles could not be loaded. {message}', { message: bundles.error.message })}
            </Banner>
          )}
          {showsBundles && bundles.shown && (
            <BundleCards
              shown={bundles.shown}
              onPageChange={bundles.onPageChange}
              lists={toggled}
              activeList={activeList}
            />
          )}
          {shown && !error && !showsBundles && (
            <Results
              found={shown.answer}
              view={shown.asked}
              pricedFor={shown.pricedFor}
              lists={toggled}
              {...{ onViewChange, activeList }}
            />
          )}
          {error && (
            <LoadFailed title={t('The products could not be loaded')} error={error} onRetry={retry} />
          )}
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
      <PasteDialog listName={activeList} />
    </div>
  );
}
