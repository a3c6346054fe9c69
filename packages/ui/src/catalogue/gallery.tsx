import type { Image } from '@varia/core/catalogue/product.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import styles from './gallery.module.css';
import { Photo } from './photo.tsx';

interface GalleryProps {
  images: readonly Image[];
  shown: Image | null;
  onShow: (image: Image) => void;
}

/** One picture large, over a small one of each. */
export function Gallery({ images, shown, onShow }: GalleryProps) {
  return (
    <div className={styles.gallery}>
      <Photo image={shown} size="large" />
      {images.length > 1 && (
        <div>
          {images.map((image, index) => (
            <button
              key={image.large}
              type="button"
              aria-label={t('Image {index} of {count}', { index: index + 1, count: images.length })}
              aria-pressed={image.large === shown?.large}
              onClick={() => onShow(image)}
            >
              <Photo image={image} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
