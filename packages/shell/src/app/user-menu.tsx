import * as Menu from '@radix-ui/react-dropdown-menu';
import { isAdminRole, type UserInfo } from '@varia/core/session/user.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { logOut } from '@varia/ui/session/session-state.ts';
import { ChevronDown, LogOut } from 'lucide-react';
import { navigate } from './location.ts';
import { paths } from './paths.ts';
import styles from './user-menu.module.css';

function leave() {
  logOut();
  navigate(paths.default);
}

export function UserMenu({ user }: { user: UserInfo }) {
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger asChild>
        <Button look="quiet" className={styles.trigger}>
          <span className={styles.initial} data-initial={Array.from(user.username)[0]} aria-hidden="true" />
          {user.username}
          <ChevronDown />
        </Button>
      </Menu.Trigger>
      <Menu.Content className={styles.menu} align="end" sideOffset={6}>
        <Menu.Label className={styles.who}>
          <strong>{user.name}</strong>
          {isAdminRole(user.role) ? 'Admin' : 'Staff'}
          {user.fromErp && ', from the ERP'}
        </Menu.Label>
        <Menu.Item className={styles.item} onSelect={leave}>
          <LogOut />
          Log out
        </Menu.Item>
      </Menu.Content>
    </Menu.Root>
  );
}
