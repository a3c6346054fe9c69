import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { ImageUp } from 'lucide-react';
import { DropZone } from '../../platform/form/drop-zone.tsx';

export function ImageDropZone(props: { onFiles: (files: File[]) => void; isCompact?: boolean }) {
  const kinds = t('JPEG, PNG, WebP, AVIF, GIF or TIFF, up to {imageMegabytes} MB.', {
    imageMegabytes: limits.imageMegabytes,
  });
  const hint = props.isCompact
    ? kinds
    : t('Name a file or its folder after a SKU or a product to attach it. {kinds}', { kinds });
  return (
    <DropZone
      {...props}
      icon={ImageUp}
      title={t('Drop or paste images')}
      hint={hint}
      label={t('Image files')}
      accept="image/*,.heic,.heif"
    />
  );
}
