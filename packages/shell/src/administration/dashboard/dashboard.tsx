import { gapLabels, type Gap } from '@varia/core/catalogue/completeness.ts';
import { getDashboard, listLog } from '@varia/core/contract/administration.ts';
import { NEW, paths, pathTo } from '@varia/core/office/paths.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Link } from 'wouter';
import { productsAddress } from '../../catalogue/products/product-search.ts';
import { statusLabels } from '../../catalogue/products/status-labels.ts';
import { Card, Note, Stack } from '../../platform/form/layout.tsx';
import { PageFrame } from '../../platform/form/page-frame.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import { LogTable } from '../log/log-table.tsx';
import { Bars, Ring, Tile } from './charts.tsx';
import styles from './dashboard.module.css';

type Figures = OutputOf<typeof getDashboard>;

const MOST_CATEGORIES = 8;
const colours = { active: 'var(--accent)', draft: 'var(--caution)', archived: 'var(--line-control)' };

const lacking = ({ byGap }: Figures, gap: Gap) => ({
  count: byGap.find((figure) => figure.gap === gap)?.products ?? 0,
  href: productsAddress({ missing: [gap] }),
});

const without = { price: t('Without price'), image: t('Without image'), packing: t('Without packing') };

function Tiles({ figures }: { figures: Figures }) {
  const {
    products,
    variations,
    meanCompleteness,
    incomplete,
    variationsWithout,
    pendingAccounts,
    expiringFiles,
  } = figures;
  return (
    <div className={styles.tiles}>
      <Tile
        label={t('Current products')}
        value={formatNumber(products)}
        detail={t('{count, plural, one {# variation} other {# variations}}', { count: variations })}
        href={productsAddress({})}
      />
      <Tile
        label={t('Completeness')}
        value={meanCompleteness === null ? '–' : `${meanCompleteness} %`}
        detail={t('{count, plural, one {# incomplete product} other {# incomplete products}}', {
          count: incomplete,
        })}
        href={productsAddress({ missing: ['anything'] })}
      />
      {(['price', 'image', 'packing'] as const).map((gap) => (
        <Tile
          key={gap}
          label={without[gap]}
          value={formatNumber(variationsWithout[gap])}
          detail={t(
            '{count, plural, one {variation} other {variations}}{products, plural, =0 {} one {, in # product} other {, in # products}}',
            { count: variationsWithout[gap], products: lacking(figures, gap).count },
          )}
          href={lacking(figures, gap).href}
        />
      ))}
      <Tile
        label={t('Expired or expiring')}
        value={formatNumber(expiringFiles.files)}
        detail={t(
          '{count, plural, one {file} other {files}}{products, plural, =0 {} one {, in # product} other {, in # products}}',
          { count: expiringFiles.files, products: expiringFiles.products },
        )}
        href={expiringFiles.products > 0 ? productsAddress({ expiringFiles: true }) : paths.files}
      />
      <Tile
        label={t('Awaiting approval')}
        value={formatNumber(pendingAccounts)}
        detail={t('{count, plural, one {account} other {accounts}}', { count: pendingAccounts })}
        href={`${paths.adminUserAll}?status=pending`}
      />
    </div>
  );
}

function Charts({ figures }: { figures: Figures }) {
  const { products, byStatus, byCategory, byGap } = figures;
  if (byStatus.every((figure) => figure.products === 0))
    return (
      <Card title={t('No products yet')}>
        <p>
          {t('Their charts will stand here.')}{' '}
          <Link href={pathTo(paths.productDetail, NEW)}>{t('Add a product')}</Link>
        </p>
      </Card>
    );

  const categories = [
    ...byCategory.slice(0, MOST_CATEGORIES).map(({ id, name, products: count }) => ({
      label: name,
      count,
      href: productsAddress({ category: [id] }),
    })),
    { label: t('No category'), ...lacking(figures, 'category') },
  ].filter(({ count }) => count > 0);
  const gaps = byGap
    .map(({ gap }) => ({ label: t(gapLabels[gap]), ...lacking(figures, gap) }))
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => b.count - a.count);

  return (
    <div className={styles.charts}>
      <Card title={t('Products by status')}>
        <Ring
          figures={byStatus.map(({ status, products: count }) => ({
            label: statusLabels[status],
            count,
            colour: colours[status],
            href: productsAddress({ status }),
          }))}
        />
      </Card>
      <Card title={t('Products by category')}>
        <Bars figures={categories} whole={Math.max(...categories.map(({ count }) => count))} />
        {byCategory.length > MOST_CATEGORIES && (
          <Link href={paths.categories}>
            {t('{count, plural, one {# smaller category} other {# smaller categories}}', {
              count: byCategory.length - MOST_CATEGORIES,
            })}
          </Link>
        )}
      </Card>
      <Card title={t('What products lack')}>
        {gaps.length === 0 ? (
          <Note>{t('Nothing: every product is complete.')}</Note>
        ) : (
          <Bars figures={gaps} whole={products} tone="caution" />
        )}
      </Card>
    </div>
  );
}

export function Dashboard() {
  const query = useAnswer(getDashboard, {});
  const recent = useAnswer(listLog, { kind: 'changes', pageSize: 8 });
  return (
    <PageFrame title={t('Dashboard')}>
      <Loaded failure={t('The dashboard could not be loaded')} query={query}>
        {(figures) => (
          <Stack>
            <Tiles figures={figures} />
            <Charts figures={figures} />
            <Card title={t('Recent changes')} actions={<Link href={paths.log}>{t('The whole log')}</Link>}>
              <Loaded failure={t('The log could not be loaded')} query={recent}>
                {({ items }) => <LogTable label={t('Recent changes')} entries={items} />}
              </Loaded>
            </Card>
          </Stack>
        )}
      </Loaded>
    </PageFrame>
  );
}
