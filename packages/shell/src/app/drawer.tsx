import type { DrawerLink } from '@varia/core/session/session.ts';
import { Link as LinkIcon } from 'lucide-react';
import { Link } from 'wouter';
import styles from './layout.module.css';
import { drawerIcons, type Screen } from './routes.ts';

interface DrawerProps {
  links: readonly DrawerLink[];
  current: Screen | undefined;
  onFollow?: () => void;
}

export function Drawer({ links, current, onFollow }: DrawerProps) {
  return (
    <nav aria-label="Screens" className={styles.drawer}>
      {links.map(({ label, icon, href }) => {
        const Icon = drawerIcons[icon] ?? LinkIcon;
        return (
          <Link
            key={href}
            href={href}
            aria-current={current?.paths.includes(href) ? 'page' : undefined}
            onClick={onFollow}
          >
            <Icon />
            {label}
          </Link>
        );
      })}
    </nav>
  );
}
