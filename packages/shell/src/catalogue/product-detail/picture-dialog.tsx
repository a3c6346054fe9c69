import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { ImageTiles } from '../images/image-chooser.tsx';
import { useImages } from '../images/use-images.ts';

interface PictureDialogProps {
  imageIds: number[];
  count: number;
  onChoose: (imageId: number | null) => void;
  onClose: () => void;
}

export function PictureDialog({ imageIds, count, onChoose, onClose }: PictureDialogProps) {
  const imageOf = useImages(imageIds);
  function choose(imageId: number | null) {
    onChoose(imageId);
    onClose();
  }
  return (
    <Dialog
      title={t('Picture of {count, plural, one {# variation} other {# variations}}', { count })}
      message={
        imageIds.length > 0 ? t('Choose among the product’s images.') : t('Add images to the product first.')
      }
      size="wide"
      onDismiss={onClose}
    >
      <ImageTiles images={imageIds.flatMap((id) => imageOf(id) ?? [])} onPress={choose} />
      <DialogActions>
        <Button onClick={() => choose(null)}>{t('No picture')}</Button>
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </DialogActions>
    </Dialog>
  );
}
