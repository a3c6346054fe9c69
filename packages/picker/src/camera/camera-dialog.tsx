import type { ListName } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { useEffect, useState } from 'react';
import { ScanReport } from '../fast-entry/scan-report.tsx';
import { scan } from '../fast-entry/scans.ts';
import styles from './camera.module.css';
import { watchCamera } from './watch-camera.ts';

function problemOf(error: unknown): string {
  if (!(error instanceof DOMException))
    return t('The scanner could not be loaded. Check the connection, and reload.');
  return error.name === 'NotAllowedError'
    ? t('The camera is blocked. Allow it in the browser’s settings for this site, and try again.')
    : t('The camera could not be started. Another program may be using it.');
}

export function CameraDialog({ listName, onClose }: { listName: ListName; onClose: () => void }) {
  const [video, setVideo] = useState<HTMLVideoElement | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    if (!video) return undefined;
    const watching = new AbortController();
    watchCamera(video, watching.signal, (code) => void scan(listName, { code })).catch(
      (error: unknown) => watching.signal.aborted || setProblem(problemOf(error)),
    );
    return () => watching.abort();
  }, [video, listName]);

  return (
    <Dialog
      title={t('Scan with the camera')}
      message={t('Each barcode adds one. To add another, move it out of view and back.')}
      onDismiss={onClose}
    >
      {problem ? (
        <Banner tone="negative">{problem}</Banner>
      ) : (
        <video ref={setVideo} className={styles.view} muted playsInline aria-label={t('The camera’s view')} />
      )}
      <ScanReport />
      <DialogActions>
        <Button look="primary" onClick={onClose}>
          {t('Done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
