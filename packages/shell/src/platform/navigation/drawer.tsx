import { isScreenAddress } from '@varia/core/session/addresses.ts';
import type { DrawerLink } from '@varia/core/session/session.ts';
import { ArrowUpRight } from 'lucide-react';
import { Fragment } from 'react';
import { Link } from 'wouter';
import { iconNamed } from './drawer-icons.ts';
import styles from './drawer.module.css';
import { useAddress } from './location.ts';
import type { Screen } from './screens.ts';

interface DrawerProps {
  name?: string;
  links: readonly DrawerLink[];
  current?: Screen;
  onFollow?: () => void;
}

const bringIntoView = (link: HTMLElement | null) => link?.scrollIntoView({ block: 'nearest' });

export function Drawer({ name = 'Screens', links, current, onFollow }: DrawerProps) {
  const address = useAddress();
  // A filtered list is more exactly where the user is than its screen.
  const here =
    current &&
    (links.find(({ href }) => href === address) ??
      links.find(({ href }) => current.paths.includes(href) || current.parent === href));

  return (
    <nav aria-label={name} className={styles.drawer}>
      {links.map((link, index) => {
        const { label, icon, href, section } = link;
        const Icon = iconNamed(icon);
        const content = (
          <>
            <Icon />
            <span>{label}</span>
          </>
        );
        return (
          <Fragment key={index}>
            {section && section !== links[index - 1]?.section && <p>{section}</p>}
            {isScreenAddress(href) ? (
              <Link
                ref={link === here ? bringIntoView : undefined}
                href={href}
                aria-current={link === here ? 'page' : undefined}
                onClick={onFollow}
              >
                {content}
              </Link>
            ) : (
              <a href={href} target="_blank" rel="noreferrer" title={href} onClick={onFollow}>
                {content}
                <ArrowUpRight />
              </a>
            )}
          </Fragment>
        );
      })}
    </nav>
  );
}
