import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './button.module.css';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'negative' | 'quiet' | 'link';
}

export function Button({ look = 'plain', className, ...props }: ButtonProps) {
  return <button type="button" className={clsx(styles.button, styles[look], className)} {...props} />;
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, look = 'quiet', className, ...props }: IconButtonProps) {
  return (
    <Button look={look} aria-label={label} title={label} className={clsx(styles.icon, className)} {...props}>
      <Icon />
    </Button>
  );
}
