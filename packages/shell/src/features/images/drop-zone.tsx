import { limits } from '@varia/core/limits.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { ImageUp } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import styles from './images.module.css';

/** Files may be dropped or pasted anywhere on the page, since a near miss would have the browser open them. */
export function DropZone({ onFiles, isCompact }: { onFiles: (files: File[]) => void; isCompact?: boolean }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let isOwnDrag = false;
    function receive(event: Event, data: DataTransfer | null) {
      setOver(false);
      if (!data?.files.length || event.defaultPrevented || isOwnDrag) return;
      event.preventDefault();
      take([...data.files]);
    }
    function onDragOver(event: DragEvent) {
      if (isOwnDrag || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    }
    document.addEventListener('dragstart', () => (isOwnDrag = true), options);
    document.addEventListener('dragend', () => (isOwnDrag = false), options);
    document.addEventListener('dragover', onDragOver, options);
    document.addEventListener(
      'dragleave',
      ({ relatedTarget }) => relatedTarget === null && setOver(false),
      options,
    );
    document.addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    // Copied cells come with a picture of themselves. In a field, the text is what is meant.
    document.addEventListener(
      'paste',
      (event) =>
        (event.target instanceof Element &&
          event.target.matches('input, textarea') &&
          event.clipboardData?.getData('text')) ||
        receive(event, event.clipboardData),
      options,
    );
    return () => listening.abort();
  }, []);

  return (
    <div className={styles.zone} data-over={isOver} data-compact={isCompact}>
      <ImageUp />
      <p>
        <strong>Drop or paste images</strong>
        <span>
          {!isCompact && 'A SKU or product code in a file’s name attaches it. '}JPEG, PNG, WebP, AVIF, GIF or
          TIFF, up to {limits.imageMegabytes} MB.
        </span>
      </p>
      <Button onClick={() => chooser.current?.click()}>Choose files</Button>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        aria-label="Image files"
        accept="image/*"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </div>
  );
}
