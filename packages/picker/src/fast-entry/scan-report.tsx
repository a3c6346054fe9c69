import { formatCount, formatMoney } from '@varia/core/formats/numbers.ts';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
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
          <b>{code}</b> was not added{count > 1 && ` (scanned ${count} times)`}. {problem}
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
        <Button onClick={() => (dismiss(), void scan(listName, { code }, count))}>Try again</Button>
      )}
      <IconButton icon={X} label={`Dismiss the scan ${code}`} onClick={dismiss} />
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
        {open > 0 && <span className={styles.open}>Looking up {formatCount(open, 'barcode')}…</span>}
      </p>
      {missed.length > 0 && (
        <section className={styles.missed} role="alert" aria-label="Scans that were not added">
          <ul>
            {missed.map((each) => (
              <Missed key={`${each.listName} ${each.code}`} missed={each} />
            ))}
          </ul>
          {missed.length > 1 && (
            <Button look="link" onClick={() => dismissScans(missed)}>
              Dismiss all {missed.length}
            </Button>
          )}
        </section>
      )}
    </>
  );
}
