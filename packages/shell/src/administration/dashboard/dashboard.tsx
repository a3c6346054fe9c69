import type { OutputOf } from '@varia/core/api/endpoint.ts';
import { getDashboard, listLog } from '@varia/core/api/endpoints/administration.ts';
import { gapLabels, type Gap } from '@varia/core/catalogue/completeness.ts';
import { formatCount, formatNumber } from '@varia/core/formats/numbers.ts';
import { NEW, paths, pathTo } from '@varia/core/session/paths.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Link } from 'wouter';
import { productsAddress } from '../../catalogue/products/product-search.ts';
import { Card, Note, Stack } from '../../platform/form/layout.tsx';
import { PageFrame } from '../../platform/form/page-frame.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import { capitalised } from '../../platform/records/description.ts';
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

const within = (products: number) => (products > 0 ? `, in ${formatCount(products, 'product')}` : '');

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
        label="Current products"
        value={formatNumber(products)}
        detail={formatCount(variations, 'variation')}
        href={productsAddress({})}
      />
      <Tile
        label="Completeness"
        value={meanCompleteness === null ? '–' : `${meanCompleteness} %`}
        detail={formatCount(incomplete, 'incomplete product')}
        href={productsAddress({ missing: ['anything'] })}
      />
      {(['price', 'image', 'packing'] as const).map((gap) => (
        <Tile
          key={gap}
          label={`Without ${gap}`}
          value={formatNumber(variationsWithout[gap])}
          detail={
            (variationsWithout[gap] === 1 ? 'variation' : 'variations') + within(lacking(figures, gap).count)
          }
          href={lacking(figures, gap).href}
        />
      ))}
      <Tile
        label="Expired or expiring"
        value={formatNumber(expiringFiles.files)}
        detail={(expiringFiles.files === 1 ? 'file' : 'files') + within(expiringFiles.products)}
        href={expiringFiles.products > 0 ? productsAddress({ expiringFiles: true }) : paths.files}
      />
      <Tile
        label="Awaiting approval"
        value={formatNumber(pendingAccounts)}
        detail={pendingAccounts === 1 ? 'account' : 'accounts'}
        href={`${paths.adminUserAll}?status=pending`}
      />
    </div>
  );
}

function Charts({ figures }: { figures: Figures }) {
  const { products, byStatus, byCategory, byGap } = figures;
  if (byStatus.every((figure) => figure.products === 0))
    return (
      <Card title="No products yet">
        <p>
          Their charts will stand here. <Link href={pathTo(paths.productDetail, NEW)}>Add a product</Link>
        </p>
      </Card>
    );

  const categories = [
    ...byCategory.slice(0, MOST_CATEGORIES).map(({ id, name, products: count }) => ({
      label: name,
      count,
      href: productsAddress({ category: [id] }),
    })),
    { label: 'No category', ...lacking(figures, 'category') },
  ].filter(({ count }) => count > 0);
  const gaps = byGap
    .map(({ gap }) => ({ label: gapLabels[gap], ...lacking(figures, gap) }))
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => b.count - a.count);

  return (
    <div className={styles.charts}>
      <Card title="Products by status">
        <Ring
          figures={byStatus.map(({ status, products: count }) => ({
            label: capitalised(status),
            count,
            colour: colours[status],
            href: productsAddress({ status }),
          }))}
        />
      </Card>
      <Card title="Products by category">
        <Bars figures={categories} whole={Math.max(...categories.map(({ count }) => count))} />
        {byCategory.length > MOST_CATEGORIES && (
          <Link href={paths.categories}>
            {formatCount(byCategory.length - MOST_CATEGORIES, 'smaller category', 'smaller categories')}
          </Link>
        )}
      </Card>
      <Card title="What products lack">
        {gaps.length === 0 ? (
          <Note>Nothing: every product is complete.</Note>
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
    <PageFrame title="Dashboard">
      <Loaded what="dashboard" query={query}>
        {(figures) => (
          <Stack>
            <Tiles figures={figures} />
            <Charts figures={figures} />
            <Card title="Recent changes" actions={<Link href={paths.log}>The whole log</Link>}>
              <Loaded what="log" query={recent}>
                {({ items }) => <LogTable label="Recent changes" entries={items} />}
              </Loaded>
            </Card>
          </Stack>
        )}
      </Loaded>
    </PageFrame>
  );
}
