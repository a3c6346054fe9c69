import type { InputOf } from '@varia/core/api/endpoint.ts';
import { rejectUser, updateUser, type User } from '@varia/core/api/endpoints/accounts.ts';
import { paths, pathTo } from '@varia/core/session/paths.ts';
import { isAdminRole } from '@varia/core/session/user.ts';
import { Menu } from '@varia/ui/controls/menu.tsx';
import { askForText, askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { Ban, Check, KeyRound, Pencil, Plug, ShieldCheck, Unplug, X } from 'lucide-react';
import { useState } from 'react';
import { showProblem, write } from '../../platform/data/server-data.ts';
import { holdNavigation, navigate } from '../../platform/navigation/location.ts';
import { PermissionDialog } from './permission-fields.tsx';

async function report(done: string, change: Promise<unknown>): Promise<void> {
  try {
    await change;
    notify(done, { tone: 'positive' });
  } catch (error) {
    await showProblem('Nothing was changed', error);
  }
}

export function UserActions({ user }: { user: User }) {
  const { id, version, username, status, fromErp } = user;
  const [isAsking, setAsking] = useState(false);
  const change = (done: string, fields: Partial<InputOf<typeof updateUser>>) =>
    report(`${username} ${done}`, write(updateUser, { id, version, ...fields }));

  async function reject() {
    const message = 'The registration is deleted, and the username is free again.';
    if (await askToConfirm({ title: `Reject ${username}?`, message, okLabel: 'Reject' }))
      await report(`${username} is rejected`, write(rejectUser, { id }));
  }
  async function disable() {
    const message = 'They are logged out at once, and cannot log in until you enable them.';
    if (await askToConfirm({ title: `Disable ${username}?`, message, okLabel: 'Disable' }))
      await change('is disabled', { status: 'disabled' });
  }
  async function mark() {
    const message =
      'Whoever has this username in the ERP can then use the picker as them, without a password.';
    if (
      await askToConfirm({
        title: `Mark ${username} as an ERP user?`,
        message,
        okLabel: 'Mark',
        isNegative: false,
      })
    )
      await change('is an ERP user', { fromErp: true });
  }
  async function rename() {
    // The session may end before the name is saved, and it is then to be kept like a form.
    const release = holdNavigation(() => false);
    const name = await askForText(
      { title: `Name of ${username}` },
      { label: 'Name', initialValue: user.name, isValid: (text) => text.trim() !== '' },
    );
    if (name !== null) await change('has a new name', { name });
    release();
  }

  const whilePending = [
    { label: 'Approve', icon: Check, onSelect: () => setAsking(true) },
    { label: 'Reject', icon: X, isNegative: true, onSelect: reject },
  ];
  const onceApproved = [
    !isAdminRole(user.role) && { label: 'Permissions', icon: ShieldCheck, onSelect: () => setAsking(true) },
    { label: 'Change the name', icon: Pencil, onSelect: rename },
    { label: 'Set the password', icon: KeyRound, onSelect: () => navigate(pathTo(paths.changePwd, id)) },
    !fromErp && !isAdminRole(user.role) && { label: 'Mark as an ERP user', icon: Plug, onSelect: mark },
    fromErp && {
      label: 'Stop single sign-on',
      icon: Unplug,
      onSelect: () => change('is no longer an ERP user', { fromErp: false }),
    },
    status === 'active'
      ? { label: 'Disable', icon: Ban, isNegative: true, onSelect: disable }
      : { label: 'Enable', icon: Check, onSelect: () => change('is enabled', { status: 'active' }) },
  ];
  return (
    <>
      <Menu label={`Actions for ${username}`} items={status === 'pending' ? whilePending : onceApproved} />
      {isAsking && <PermissionDialog user={user} onClose={() => setAsking(false)} />}
    </>
  );
}
