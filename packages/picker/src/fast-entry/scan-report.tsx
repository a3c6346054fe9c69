import { formatMoney } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { rich } from '@varia/ui/languages/rich.ts';
import { useAtomValue } from 'jotai';
import { ScanBarcode, X } from 'lucide-react';
import styles from './scan-report.module.css';
import {
  addScanned,
  dismissScans,
  lastScanAtom,
  missedScansAtom,
  openScansAtom,
  scan,
  type MissedScan,
} from './scans.ts';

function Missed({ missed }: { missed: MissedScan }) {
  const { code, listName, count, problem, choices, mayRetry } = missed;
  const dismiss = () => dismissScans([missed]);
  return (
    <li>
      <ScanBarcode />
      <div>
        <p>
          {rich(
            '{count, plural, one {{code} was not added.} other {{code} was not added (scanned # times).}}',
            { code: <b>{code}</b>, count },
          )}{' '}
          {problem}
        </p>
        {choices.map((option) => (
          <Button key={option.id} onClick={() => (dismiss(), addScanned(missed, option))}>
            {option.name}{' '}
            <small>
              {option.sku}
              {option.price !== null && ` · ${formatMoney(option.price, option.currency)}`}
            </small>
          </Button>
        ))}
      </div>
      {mayRetry && (
        <Button onClick={() => (dismiss(), void scan(listName, { code }, count))}>{t('Try again')}</Button>
      )}
      <IconButton icon={X} label={t('Dismiss the scan {code}', { code })} onClick={dismiss} />
    </li>
  );
}

/** What the last scan added, and every scan that added nothing. */
export function ScanReport() {
  const missed = useAtomValue(missedScansAtom);
  const open = useAtomValue(openScansAtom).length;
  return (
    <>
      <p className={styles.last}>
        <output>{useAtomValue(lastScanAtom)}</output>
        {open > 0 && (
          <span className={styles.open}>
            {t('Looking up {count, plural, one {# barcode} other {# barcodes}}…', { count: open })}
          </span>
        )}
      </p>
      {missed.length > 0 && (
        <section className={styles.missed} role="alert" aria-label={t('Scans that were not added')}>
          <ul>
            {missed.map((each) => (
              <Missed key={`${each.listName} ${each.code}`} missed={each} />
            ))}
          </ul>
          {missed.length > 1 && (
            <Button look="link" onClick={() => dismissScans(missed)}>
              {t('Dismiss all {count}', { count: missed.length })}
            </Button>
          )}
        </section>
      )}
    </>
  );
}
