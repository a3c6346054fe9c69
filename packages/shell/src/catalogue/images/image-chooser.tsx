import { listImages } from '@varia/core/contract/images.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { NamedImage } from '@varia/core/pricing/product-records.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { useState } from 'react';
import { useSearch } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { Note } from '../../platform/form/layout.tsx';
import styles from './images.module.css';

const PAGE_SIZE = 21;

export function ImageTiles({
  images,
  chosen,
  onPress,
}: {
  images: NamedImage[];
  chosen?: number[];
  onPress: (id: number) => void;
}) {
  return (
    <div className={styles.tiles}>
      {images.map((image) => (
        <button
          key={image.id}
          type="button"
          title={image.name}
          aria-pressed={chosen?.includes(image.id)}
          onClick={() => onPress(image.id)}
        >
          <Photo image={image} />
          <span>{image.name}</span>
        </button>
      ))}
    </div>
  );
}

export function ImageChooser({
  onChoose,
  onClose,
}: {
  onChoose: (ids: number[]) => void;
  onClose: () => void;
}) {
  const [{ q, page }, setView] = useState({ q: '', page: 1 });
  const [chosen, setChosen] = useState<number[]>([]);
  const { items, total = 0, isWaiting, failure } = useSearch(listImages, { q, page, pageSize: PAGE_SIZE });
  return (
    <ActionDialog
      title={t('Image library')}
      size="huge"
      okLabel={t('Add {count, plural, one {# image} other {# images}}', { count: chosen.length })}
      act={chosen.length > 0 ? () => onChoose(chosen) : undefined}
      onClose={onClose}
    >
      <SearchField label={t('Find an image')} value={q} onChange={(text) => setView({ q: text, page: 1 })} />
      <ImageTiles
        images={items}
        chosen={chosen}
        onPress={(id) =>
          setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id])
        }
      />
      {total === 0 && !isWaiting && (
        <Note>{failure ?? (q ? t('No image has that name.') : t('The library is empty.'))}</Note>
      )}
      {total > PAGE_SIZE && (
        <Pagination
          page={page}
          pageSize={PAGE_SIZE}
          total={total}
          onChange={(next) => setView({ q, page: next })}
        />
      )}
    </ActionDialog>
  );
}
