import { t } from '@varia/core/platform/i18n/translate.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { RemoveButton } from '@varia/ui/controls/remove-button.tsx';
import { ArrowLeft, ArrowRight, Images } from 'lucide-react';
import { useRef, useState } from 'react';
import { errorOf, part } from '../../platform/form/field.ts';
import { Card, Note } from '../../platform/form/layout.tsx';
import { ImageChooser } from '../images/image-chooser.tsx';
import { ImageDropZone } from '../images/image-drop-zone.tsx';
import { byView } from '../images/picture-order.ts';
import { UploadList } from '../images/upload-list.tsx';
import { useImages } from '../images/use-images.ts';
import { useUploads } from '../images/use-uploads.ts';
import type { CardProps } from './product-cards.tsx';
import styles from './product-detail.module.css';

export function ImagesCard({ field }: CardProps) {
  const ids = part(field, 'imageIds');
  const imageOf = useImages(ids.value);
  const [isChoosing, setChoosing] = useState(false);
  const dragged = useRef<number>(null);
  const add = (added: number[]) => ids.update((all) => [...new Set([...all, ...added])]);
  const uploads = useUploads((image) => add([image.id]));

  const move = (id: number, place: number) =>
    ids.update((all) => all.filter((other) => other !== id).toSpliced(Math.max(0, place), 0, id));
  const remove = (id: number) =>
    field.update((draft) => ({
      ...draft,
      imageIds: draft.imageIds.filter((other) => other !== id),
      variations: draft.variations.map((variation) =>
        variation.imageId === id ? { ...variation, imageId: null } : variation,
      ),
    }));

  const library = (
    <Button look="link" onClick={() => setChoosing(true)}>
      <Images />
      {t('From the library')}
    </Button>
  );
  return (
    <Card title={t('Images')} actions={library}>
      {ids.value.length > 0 && (
        <ul className={styles.gallery}>
          {ids.value.map((id, place) => {
            const name = imageOf(id)?.name ?? t('image {place}', { place: place + 1 });
            return (
              // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- its buttons do the same
              <li
                key={id}
                title={name}
                draggable
                onDragStart={() => (dragged.current = id)}
                onDragEnd={() => (dragged.current = null)}
                onDragOver={(event) => dragged.current && event.preventDefault()}
                onDrop={() => dragged.current && move(dragged.current, place)}
              >
                <Photo image={imageOf(id)} />
                <div>
                  <IconButton
                    icon={ArrowLeft}
                    label={t('Move {name} forward', { name })}
                    aria-disabled={place === 0}
                    onClick={() => move(id, place - 1)}
                  />
                  <IconButton
                    icon={ArrowRight}
                    label={t('Move {name} back', { name })}
                    aria-disabled={place === ids.value.length - 1}
                    onClick={() => move(id, place + 1)}
                  />
                  <RemoveButton name={name} onRemove={() => remove(id)} />
                </div>
                {place === 0 && <Badge>{t('Main')}</Badge>}
              </li>
            );
          })}
        </ul>
      )}
      {errorOf(ids) && <Note>{errorOf(ids)}</Note>}
      <ImageDropZone isCompact onFiles={(files) => uploads.add(files.toSorted(byView))} />
      <UploadList {...uploads} uploads={uploads.uploads.filter(({ image }) => !image)} />
      {isChoosing && <ImageChooser onChoose={add} onClose={() => setChoosing(false)} />}
    </Card>
  );
}
