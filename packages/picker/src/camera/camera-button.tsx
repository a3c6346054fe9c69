import { useQuery } from '@tanstack/react-query';
import type { ListName } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { IconButton } from '@varia/ui/controls/button.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { ScanBarcode } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';

const CameraDialog = lazy(async () => ({ default: (await import('./camera-dialog.tsx')).CameraDialog }));

/** Browsers name no camera to a page without HTTPS, or to a frame that its host has not allowed one. */
const hasCamera = async () =>
  isSecureContext &&
  (await navigator.mediaDevices.enumerateDevices()).some(({ kind }) => kind === 'videoinput');

export function CameraButton({ listName }: { listName: ListName }) {
  const { data: isOffered } = useQuery({ queryKey: ['camera'], queryFn: hasCamera, staleTime: 'static' });
  const [isOpen, setOpen] = useState(false);
  const open = () =>
    import('./camera-dialog.tsx').then(
      () => setOpen(true),
      () =>
        notify(t('The scanner could not be loaded. Check the connection, and reload.'), { tone: 'negative' }),
    );
  return (
    isOffered && (
      <>
        <IconButton icon={ScanBarcode} label={t('Scan with the camera')} onClick={() => void open()} />
        <Suspense>{isOpen && <CameraDialog listName={listName} onClose={() => setOpen(false)} />}</Suspense>
      </>
    )
  );
}
