import { getToday, type TaskKind } from '@varia/core/contract/overviews.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { toQueryString } from '@varia/core/platform/api/query-string.ts';
import { formatCalendarDate, today } from '@varia/core/platform/formats/dates.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { Coffee } from 'lucide-react';
import { Link } from 'wouter';
import { Card, Note } from '../../platform/form/layout.tsx';
import { PageFrame } from '../../platform/form/page-frame.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import { useAddressState } from '../../platform/navigation/address-state.ts';
import styles from './overviews.module.css';

type Section = OutputOf<typeof getToday>['sections'][number];
type Item = Section['items'][number];

interface Kind {
  title: string;
  pathOf: (item: Item) => string;
  /** What it is called once its day has passed. */
  overdue?: string;
}

const toOrder = ({ id }: Item) => pathTo(paths.orderDetail, id);
const toList = ({ id }: Item) => pathTo(paths.packingListDetail, id);

const kinds: Record<TaskKind, Kind> = {
  sent: { title: t('Orders from buyers, to answer'), pathOf: toOrder },
  accepted: { title: t('Accepted by the buyer'), pathOf: toOrder },
  declined: { title: t('Declined by the buyer'), pathOf: toOrder },
  expiringQuote: { title: t('Quotes about to expire'), pathOf: toOrder, overdue: t('Run out') },
  dueOrder: { title: t('Orders due to ship'), pathOf: toOrder, overdue: t('Late') },
  leaving: { title: t('Shipments leaving this week'), pathOf: toList, overdue: t('Not marked as shipped') },
  lacksData: { title: t('Shipments that lack an HS code, origin or weight'), pathOf: toList },
  lacksInvoice: { title: t('Shipments without an invoice'), pathOf: toList },
  undatedOrder: { title: t('Confirmed orders without a day to ship'), pathOf: toOrder },
  expiringFile: {
    title: t('Certificates and files that expire'),
    pathOf: ({ name }) => paths.files + toQueryString({ q: name }),
    overdue: t('Run out'),
  },
};

function Tasks({ section: { kind, total, items } }: { section: Section }) {
  const { title, pathOf, overdue } = kinds[kind];
  return (
    <Card title={title} actions={<Badge>{formatNumber(total)}</Badge>}>
      <ul className={styles.tasks}>
        {items.map((item) => (
          <li key={item.id}>
            <Link href={pathOf(item)}>{item.name}</Link>
            <span>{item.customer}</span>
            {overdue && item.date && item.date < today() && <Badge tone="negative">{overdue}</Badge>}
            {item.date && <small>{formatCalendarDate(item.date)}</small>}
          </li>
        ))}
      </ul>
      {total > items.length && (
        <Note>{t('and {count} more', { count: formatNumber(total - items.length) })}</Note>
      )}
    </Card>
  );
}

const whose = [
  { value: 'all', label: t('Everybody’s') },
  { value: 'mine', label: t('Mine') },
] as const;

export function TodayScreen() {
  const { search, change } = useAddressState(getToday.input);
  const query = useAnswer(getToday, search, { keepsPrevious: true });
  return (
    <PageFrame
      title={t('Today')}
      actions={
        <RadioGroup
          label={t('Whose work')}
          look="segments"
          choices={whose}
          value={search.mine ? 'mine' : 'all'}
          onChange={(chosen) => change({ mine: chosen === 'mine' })}
        />
      }
    >
      <Loaded failure={t('Today’s work could not be loaded')} query={query}>
        {({ sections }) =>
          sections.length === 0 ? (
            <EmptyState
              icon={Coffee}
              title={t('Nothing is waiting')}
              text={t('Buyers’ orders, quotes and shipments show here when they need somebody.')}
            />
          ) : (
            <div className={styles.sections}>
              {sections.map((section) => (
                <Tasks key={section.kind} section={section} />
              ))}
            </div>
          )
        }
      </Loaded>
    </PageFrame>
  );
}
