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
    <ul className={styles.uploads} aria-label="Uploads">
      {uploads.map((upload) => {
        const { key, file, progress, problem, image } = upload;
        return (
          <li key={key}>
            <Photo image={image ?? null} />
            <p>
              {pathOf(file)}
              {image?.isNew === false && (
                <small>The library has this picture already, as “{image.name}”.</small>
              )}
            </p>
            <div>
              {problem && <span role="alert">{problem}</span>}
              {problem && (
                <Button aria-label={`Retry ${file.name}`} onClick={() => retry(upload)}>
                  Retry
                </Button>
              )}
              {!problem && !image && <progress aria-label={`Upload of ${file.name}`} value={progress} />}
              {image && children?.(upload)}
            </div>
            <IconButton
              icon={X}
              label={`${problem || image ? 'Dismiss' : 'Cancel'} ${file.name}`}
              onClick={() => remove([key])}
            />
          </li>
        );
      })}
    </ul>
  );
}
