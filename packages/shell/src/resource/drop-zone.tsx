import { Button } from '@varia/ui/controls/button.tsx';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import styles from './drop-zone.module.css';

interface DropZoneProps {
  icon: LucideIcon;
  title: string;
  hint: string; /** What the files are, in the name of their field. */
  label: string;
  accept: string;
  isSingle?: boolean;
  isCompact?: boolean;
  onFiles: (files: File[]) => void;
}

/** Files may be dropped or pasted anywhere on the page, since a near miss would have the browser open them. */
export function DropZone({
  icon: Icon,
  title,
  hint,
  label,
  accept,
  isSingle,
  isCompact,
  onFiles,
}: DropZoneProps) {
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
      <Icon />
      <p>
        <strong>{title}</strong>
        <span>{hint}</span>
      </p>
      <Button onClick={() => chooser.current?.click()}>{isSingle ? 'Choose a file' : 'Choose files'}</Button>
      <input
        ref={chooser}
        type="file"
        multiple={!isSingle}
        hidden
        aria-label={label}
        accept={accept}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </div>
  );
}
