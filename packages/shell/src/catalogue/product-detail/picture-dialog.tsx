import { formatCount } from '@varia/core/formats/numbers.ts';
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
      title={`Picture of ${formatCount(count, 'variation')}`}
      message={
        imageIds.length > 0 ? 'Choose among the product’s images.' : 'Add images to the product first.'
      }
      size="wide"
      onDismiss={onClose}
    >
      <ImageTiles images={imageIds.flatMap((id) => imageOf(id) ?? [])} onPress={choose} />
      <DialogActions>
        <Button onClick={() => choose(null)}>No picture</Button>
        <Button onClick={onClose}>Cancel</Button>
      </DialogActions>
    </Dialog>
  );
}
