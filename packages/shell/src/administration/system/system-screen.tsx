import { getSystemInfo } from '@varia/core/api/endpoints/administration.ts';
import { formatBytes, formatCount, formatNumber } from '@varia/core/formats/numbers.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import type { ReactNode } from 'react';
import { Card, Columns, Note } from '../../platform/form/layout.tsx';
import { PageFrame } from '../../platform/form/page-frame.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import { EmbedCard } from './embed-card.tsx';
import { limitLabels } from './limit-labels.ts';
import styles from './system.module.css';

function Facts({ facts }: { facts: readonly (readonly [string, ReactNode])[] }) {
  return (
    <dl className={styles.facts}>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function formatUptime(seconds: number): string {
  const parts = [
    [Math.floor(seconds / 86_400), 'day'],
    [Math.floor(seconds / 3600) % 24, 'hour'],
    [Math.floor(seconds / 60) % 60, 'minute'],
  ] as const;
  const words = parts.flatMap(([count, unit]) => (count > 0 ? formatCount(count, unit) : []));
  return words.join(', ') || formatCount(seconds, 'second');
}

const onOrOff = (isOn: boolean) => (isOn ? 'On' : 'Off');

export function SystemScreen() {
  const query = useAnswer(getSystemInfo, {});
  return (
    <PageFrame title="System info">
      <Loaded what="system info" query={query}>
        {({ database, storage, records, limits, ...system }) => (
          <Columns
            aside={
              <>
                <Card title="Records">
                  <Facts
                    facts={Object.entries(records).map(([name, count]) => [name, formatNumber(count)])}
                  />
                  <Note>Archived ones included.</Note>
                </Card>
                <Card title="Access">
                  <Facts
                    facts={[
                      ['Admin names', system.adminNames.join(', ')],
                      ['Registration', onOrOff(system.isRegistrationOpen)],
                      ['Single sign-on', onOrOff(system.hasSingleSignOn)],
                      ['Trusted proxies', system.trustedProxies.join(', ') || 'None'],
                    ]}
                  />
                </Card>
              </>
            }
          >
            <Card title="Server">
              <Facts
                facts={[
                  ['Version', `${system.version}, on Node ${system.nodeVersion}`],
                  ['Uptime', formatUptime(system.uptimeSeconds)],
                  ['Database', `${database.kind}, ${formatBytes(database.bytes)}`],
                  ['Schema version', database.schemaVersion],
                  [
                    'File storage',
                    `${storage.kind}, ${formatCount(storage.files, 'file')}, ${formatBytes(storage.bytes)}`,
                  ],
                ]}
              />
            </Card>
            <EmbedCard origins={system.embedOrigins} />
            <Card title="Limits">
              <Facts
                facts={Object.entries(limits)
                  .filter(([name]) => name in limitLabels)
                  .map(([name, limit]) => [limitLabels[name] ?? name, formatNumber(limit)])}
              />
            </Card>
          </Columns>
        )}
      </Loaded>
    </PageFrame>
  );
}
