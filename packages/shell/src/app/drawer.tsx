import type { DrawerLink } from '@varia/core/session/session.ts';
import { Link as LinkIcon } from 'lucide-react';
import { Fragment } from 'react';
import { Link } from 'wouter';
import { drawerIcons } from './drawer-icons.ts';
import styles from './layout.module.css';
import type { Screen } from './routes.ts';

interface DrawerProps {
  links: readonly DrawerLink[];
  current: Screen | undefined;
  onFollow?: () => void;
}

export function Drawer({ links, current, onFollow }: DrawerProps) {
  return (
    <nav aria-label="Screens" className={styles.drawer}>
      {links.map(({ label, icon, href, section }, index) => {
        const Icon = drawerIcons[icon] ?? LinkIcon;
        return (
          <Fragment key={index}>
            {section && section !== links[index - 1]?.section && <p>{section}</p>}
            <Link
              href={href}
              aria-current={current?.paths.includes(href) || current?.parent === href ? 'page' : undefined}
              onClick={onFollow}
            >
              <Icon />
              {label}
            </Link>
          </Fragment>
        );
      })}
    </nav>
  );
}
