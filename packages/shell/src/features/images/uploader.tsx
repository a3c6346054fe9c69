import { attachImages, matchImageNames } from '@varia/core/api/endpoints/images.ts';
import { formatCount, formatNumber } from '@varia/core/formats/numbers.ts';
import { limits } from '@varia/core/limits.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { useState } from 'react';
import { Card, Note } from '../../resource/form/layout.tsx';
import { Soft } from '../../resource/list-page.tsx';
import { showProblem, write } from '../../resource/server-data.ts';
import { ImageDropZone } from './image-drop-zone.tsx';
import styles from './images.module.css';
import { UploadList } from './upload-list.tsx';
import { useUploads, type Upload } from './use-uploads.ts';

/** `chair.jpg` before `chair 2.jpg`, and that before `chair 10.jpg`. */
const stemOf = ({ file }: Upload) => file.name.replace(/\.\w+$/, '');
const byName = (a: Upload, b: Upload) => stemOf(a).localeCompare(stemOf(b), undefined, { numeric: true });

export function Uploader() {
  const queue = useUploads();
  const { uploads } = queue;
  const [declined, setDeclined] = useState<number[]>([]);
  // Past this many, the next ones are matched once these have been attached or dismissed.
  const names = uploads.slice(0, limits.lookupReferences).map(({ file }) => file.name);
  const { data, error } = useAnswer(matchImageNames, names.length > 0 ? { names } : null);
  const matchOf = (upload: Upload) => data?.matches[uploads.indexOf(upload)];

  const ready = uploads.toSorted(byName).flatMap((upload) => {
    const [match, { key, image }] = [matchOf(upload), upload];
    return match && image && !declined.includes(key)
      ? { key, imageId: image.id, productId: match.productId, variationId: match.variation?.id }
      : [];
  });
  const arrived = uploads.filter(({ image }) => image).length;
  const failed = uploads.filter(({ problem }) => problem).length;

  async function attach() {
    try {
      await write(attachImages, { attachments: ready });
      queue.remove(ready.map(({ key }) => key));
      notify(`Attached ${formatCount(ready.length, 'image')}`, { tone: 'positive' });
    } catch (problem) {
      await showProblem('Nothing was attached', problem);
    }
  }

  function matchCell(upload: Upload) {
    const match = matchOf(upload);
    if (!match)
      return (
        <Soft>
          In the library.{' '}
          {error
            ? 'Its name could not be matched just now.'
            : match === null && 'Its name fits no SKU and no single product.'}
        </Soft>
      );
    return (
      <label>
        <Checkbox
          checked={!declined.includes(upload.key)}
          onChange={(isOn) =>
            setDeclined(isOn ? declined.filter((key) => key !== upload.key) : [...declined, upload.key])
          }
        />
        Attach to {match.productName}
        {match.variation && `, as the picture of ${match.variation.sku}`}
      </label>
    );
  }

  const actions = (
    <>
      <Note>
        {formatNumber(arrived)} of {formatNumber(uploads.length)} uploaded
        {failed > 0 && `, ${formatNumber(failed)} failed`}
      </Note>
      <Button onClick={() => queue.remove(uploads.map(({ key }) => key))}>
        {arrived + failed < uploads.length ? 'Cancel the rest' : 'Clear the list'}
      </Button>
      <Button look="primary" disabled={ready.length === 0} onClick={() => void attach()}>
        Attach {formatCount(ready.length, 'image')}
      </Button>
    </>
  );
  return (
    <section className={styles.uploader} aria-label="Upload">
      <ImageDropZone onFiles={queue.add} />
      {uploads.length > 0 && (
        <Card title="New files" actions={actions}>
          <UploadList {...queue}>{matchCell}</UploadList>
        </Card>
      )}
    </section>
  );
}
