import { paths, pathTo } from '@varia/core/session/paths.ts';
import { isAdminRole, type UserInfo } from '@varia/core/session/user.ts';
import { Menu } from '@varia/ui/controls/menu.tsx';
import { ChevronDown, KeyRound, LogOut } from 'lucide-react';
import { leave } from '../platform/navigation/leave.ts';
import { navigate } from '../platform/navigation/location.ts';
import styles from './user-menu.module.css';

export function UserMenu({ user }: { user: UserInfo }) {
  const trigger = (
    <>
      <span className={styles.initial} data-initial={Array.from(user.username)[0]} aria-hidden="true" />
      <span className={styles.username}>{user.username}</span>
      <ChevronDown />
    </>
  );
  const who = (
    <div className={styles.who}>
      <strong>{user.name}</strong>
      {isAdminRole(user.role) ? 'Admin' : 'Staff'}
      {user.fromErp && ', from the ERP'}
    </div>
  );
  return (
    <Menu
      label="Account"
      trigger={trigger}
      header={who}
      items={[
        {
          label: 'Change password',
          icon: KeyRound,
          onSelect: () => navigate(pathTo(paths.changePwd, user.id)),
        },
        { label: 'Log out', icon: LogOut, onSelect: leave },
      ]}
    />
  );
}
