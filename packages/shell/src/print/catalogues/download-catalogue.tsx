import {
  outlineCatalogue,
  renderCatalogue,
  type Design,
  type OutlineEntry,
} from '@varia/core/contract/catalogues.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { download } from '../../platform/data/download.ts';
import { cancel, JobProgress, useJob } from '../../platform/data/job.tsx';
import { isRefusal, showProblem } from '../../platform/data/server-data.ts';
import styles from './catalogues.module.css';
import { outlineInput, withheldLabels, lackLabels } from './outline.ts';
import { expiryWarning } from './saved.ts';

const remarkOn = ({ withheld, lacks }: OutlineEntry) =>
  withheld
    ? t('left out. {reason}', { reason: withheldLabels[withheld] })
    : lacks.map((gap) => lackLabels[gap].toLowerCase()).join(', ');

interface DownloadButtonProps {
  design: Design;
  name: string;
  /** For a row of a list. */
  isCompact?: boolean;
  disabled?: boolean;
}

/** Checks the products as they are now, says what they lack, and then makes the PDF. */
export function DownloadCatalogue({ design, name, isCompact, disabled }: DownloadButtonProps) {
  const [doubts, setDoubts] = useState<{ design: Design; products: OutlineEntry[] } | null>(null);
  const job = useJob();

  async function save(current: Design) {
    setDoubts(null);
    await job.run((jobId) => download(renderCatalogue, { ...current, date: today(), jobId }, `${name}.pdf`));
  }
  async function check() {
    const expired = expiryWarning(design.validUntil);
    if (
      expired &&
      !(await askToConfirm({
        title: t('Download it anyway?'),
        message: expired,
        okLabel: t('Download'),
        isNegative: false,
      }))
    )
      return;
    try {
      const { products } = await job.run((jobId) =>
        api.call(outlineCatalogue, { ...outlineInput(design), jobId }),
      );
      const existing = new Set(products.map(({ id }) => id));
      const current = { ...design, productIds: design.productIds.filter((id) => existing.has(id)) };
      const doubtful = products.filter(remarkOn).toSorted((a, b) => a.name.localeCompare(b.name));
      if (doubtful.length > 0) setDoubts({ design: current, products: doubtful });
      else await save(current);
    } catch (error) {
      if (!isRefusal(error, 'cancelled')) await showProblem(t('The file could not be made'), error);
    }
  }
  const close = () => (job.id ? cancel(job.id) : setDoubts(null));

  return (
    <>
      <Button
        look={isCompact ? 'link' : 'primary'}
        aria-label={isCompact ? t('PDF of {name}', { name }) : undefined}
        disabled={disabled}
        onClick={() => void check()}
      >
        <Download />
        {isCompact ? 'PDF' : t('Download PDF')}
      </Button>
      {(job.id ?? doubts) && (
        <Dialog
          title={
            doubts
              ? t('Check {count, plural, one {# product} other {# products}} before you send this', {
                  count: doubts.products.length,
                })
              : t('Making the PDF')
          }
          size="wide"
          onDismiss={close}
        >
          {job.id && <JobProgress key={job.id} id={job.id} />}
          {doubts && (
            <>
              {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it */}
              <ul className={styles.gaps} tabIndex={0}>
                {doubts.products.map((product) => (
                  <li key={product.id}>
                    {product.name}: {remarkOn(product)}
                  </li>
                ))}
              </ul>
              <DialogActions>
                <Button onClick={close}>{t('Go back')}</Button>
                <Button look="primary" onClick={() => void save(doubts.design)}>
                  {t('Download anyway')}
                </Button>
              </DialogActions>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
