import { t } from '@varia/core/platform/i18n/translate.ts';
import { X } from 'lucide-react';
import type { MouseEvent } from 'react';
import { IconButton } from './button.tsx';

interface RemoveButtonProps {
  name: string;
  className?: string;
  onRemove: (event: MouseEvent<HTMLButtonElement>) => void;
}

/** For one item of a list. The second click of a double click would land on the next item, which has moved up. */
export function RemoveButton({ name, className, onRemove }: RemoveButtonProps) {
  return (
    <IconButton
      icon={X}
      label={t('Remove {name}', { name })}
      className={className}
      onMouseDown={(event) => event.detail > 1 && event.preventDefault()}
      onClick={(event) => event.detail > 1 || onRemove(event)}
    />
  );
}
