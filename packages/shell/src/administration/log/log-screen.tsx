import { listLog, type LogEntry } from '@varia/core/contract/administration.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { usePageQuery } from '../../platform/data/use-page-query.ts';
import { DateFilter } from '../../platform/form/date-filter.tsx';
import { Row } from '../../platform/form/layout.tsx';
import { ListPage } from '../../platform/lists/list-page.tsx';
import { ListSearch } from '../../platform/lists/list-search.tsx';
import { useAddressState } from '../../platform/navigation/address-state.ts';
import { LogTable } from './log-table.tsx';

const kinds = [
  { value: 'all', label: t('All') },
  { value: 'changes', label: t('Changes') },
  { value: 'signIns', label: t('Sign-ins') },
] as const;

const utcOffset = -new Date().getTimezoneOffset();

export function LogScreen() {
  const { search, change, clear } = useAddressState(listLog.input);
  const query = usePageQuery(listLog, { ...search, utcOffset }, (page) =>
    change({ page }, { replace: true }),
  );
  const toolbar = (
    <>
      <ListSearch
        placeholder={t('Search by user, action, record or address')}
        q={search.q}
        onChange={change}
      />
      <RadioGroup
        label={t('Kind')}
        look="segments"
        choices={kinds}
        value={search.kind ?? 'all'}
        onChange={(kind) => change({ kind: kind === 'all' ? undefined : kind })}
      />
      <section aria-label={t('Dates')}>
        <div style={{ maxWidth: 340 }}>
          <Row>
            <DateFilter label={t('From')} value={search.from} onChange={(from) => change({ from })} />
            <DateFilter label={t('To')} value={search.to} onChange={(to) => change({ to })} />
          </Row>
        </div>
      </section>
    </>
  );
  return (
    <ListPage<LogEntry>
      title={t('Log')}
      count={(total) => t('{count, plural, one {# entry} other {# entries}}', { count: total })}
      query={query}
      toolbar={toolbar}
      nothingYet={null}
      onClearSearch={clear}
      onPageChange={(page) => change({ page })}
    >
      {(entries) => <LogTable label={t('Log')} entries={entries} />}
    </ListPage>
  );
}
