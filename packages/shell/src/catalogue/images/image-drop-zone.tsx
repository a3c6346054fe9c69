import { limits } from '@varia/core/limits.ts';
import { ImageUp } from 'lucide-react';
import { DropZone } from '../../platform/form/drop-zone.tsx';

export function ImageDropZone(props: { onFiles: (files: File[]) => void; isCompact?: boolean }) {
  const kinds = `JPEG, PNG, WebP, AVIF, GIF or TIFF, up to ${limits.imageMegabytes} MB.`;
  const hint = props.isCompact
    ? kinds
    : `Name a file or its folder after a SKU or a product to attach it. ${kinds}`;
  return (
    <DropZone
      {...props}
      icon={ImageUp}
      title="Drop or paste images"
      hint={hint}
      label="Image files"
      accept="image/*,.heic,.heif"
    />
  );
}
