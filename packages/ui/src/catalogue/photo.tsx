import type { Image } from '@varia/core/catalogue/product.ts';
import { clsx } from 'clsx';
import { Image as NoImage } from 'lucide-react';
import { useState } from 'react';
import styles from './marks.module.css';

/** Always beside the name of what it shows, so it needs no text of its own. */
export function Photo({
  image,
  size = 'thumbnail',
  className,
}: {
  image: Image | null;
  size?: keyof Image;
  className?: string;
}) {
  const [broken, setBroken] = useState<string>();
  const source = image?.[size];
  return (
    <span className={clsx(styles.photo, className)}>
      {source && source !== broken ? (
        <img src={source} alt="" loading="lazy" onError={() => setBroken(source)} />
      ) : (
        <NoImage strokeWidth={1.5} />
      )}
    </span>
  );
}
