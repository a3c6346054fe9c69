import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { showFailure } from '@varia/ui/dialogs/dialogs.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { fromEvent } from 'file-selector';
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

/** Its path within the folder that was dropped or chosen, or its name alone. */
export const pathOf = (file: File) =>
  (file.webkitRelativePath || ('relativePath' in file ? String(file.relativePath) : file.name)).replace(
    /^\.?\//,
    '',
  );

const isAccepted = ({ name, type }: File, accept: string) =>
  !name.startsWith('.') &&
  accept
    .split(',')
    .some((kind) => name.toLowerCase().endsWith(kind) || type.startsWith(kind.replace('*', '')));

/** Files and folders may be dropped or pasted anywhere on the page, since a near miss would have the browser open them. */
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
  const folderChooser = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  /** A folder also holds files of other kinds, which nobody meant to add. */
  function add(files: File[]) {
    const wanted = files.filter((file) => !pathOf(file).includes('/') || isAccepted(file, accept));
    if (wanted.length === 0)
      return notify(t('That folder holds no file that can be used here.'), { tone: 'negative' });
    if (wanted.length < files.length)
      notify(
        t('Left out {count, plural, one {# file} other {# files}} of another kind', {
          count: files.length - wanted.length,
        }),
      );
    return onFiles(wanted);
  }
  const take = useEffectEvent(add);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let isOwnDrag = false;
    function receive(event: Event, data: DataTransfer | null) {
      setOver(false);
      if (!data?.files.length || event.defaultPrevented || isOwnDrag) return;
      event.preventDefault();
      fromEvent(event).then(
        (found) => take(found.filter((file) => file instanceof File)),
        (error: unknown) => showFailure(t('The files could not be read'), messageOf(error)),
      );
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
      <Button onClick={() => chooser.current?.click()}>
        {isSingle ? t('Choose a file') : t('Choose files')}
      </Button>
      {!isSingle && (
        <>
          <Button onClick={() => folderChooser.current?.click()}>{t('Choose a folder')}</Button>
          <input
            ref={folderChooser}
            type="file"
            hidden
            aria-label={t('Folder')}
            // React has no type for this attribute.
            {...{ webkitdirectory: '' }}
            onChange={({ target }) => {
              add([...(target.files ?? [])]);
              target.value = '';
            }}
          />
        </>
      )}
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
