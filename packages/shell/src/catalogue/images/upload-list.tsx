import { t } from '@varia/core/platform/i18n/translate.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOf } from '../../platform/form/drop-zone.tsx';
import styles from './images.module.css';
import type { Upload, useUploads } from './use-uploads.ts';

type UploadListProps = ReturnType<typeof useUploads> & {
  /** What to show beside one that has arrived. */
  children?: (upload: Upload) => ReactNode;
};

export function UploadList({ uploads, retry, remove, children }: UploadListProps) {
  if (uploads.length === 0) return null;
  return (
    <ul className={styles.uploads} aria-label={t('Uploads')}>
      {uploads.map((upload) => {
        const { key, file, progress, problem, image } = upload;
        return (
          <li key={key}>
            <Photo image={image ?? null} />
            <p>
              {pathOf(file)}
              {image?.isNew === false && (
                <small>{t('The library has this picture already, as “{name}”.', { name: image.name })}</small>
              )}
            </p>
            <div>
              {problem && <span role="alert">{problem}</span>}
              {problem && (
                <Button aria-label={t('Retry {name}', { name: file.name })} onClick={() => retry(upload)}>
                  {t('Retry')}
                </Button>
              )}
              {!problem && !image && (
                <progress aria-label={t('Upload of {name}', { name: file.name })} value={progress} />
              )}
              {image && children?.(upload)}
            </div>
            <IconButton
              icon={X}
              label={`${problem || image ? t('Dismiss') : t('Cancel')} ${file.name}`}
              onClick={() => remove([key])}
            />
          </li>
        );
      })}
    </ul>
  );
}
