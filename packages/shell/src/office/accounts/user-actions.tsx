import { rejectUser, updateUser, type User } from '@varia/core/contract/accounts.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { isAdminRole } from '@varia/core/office/user.ts';
import type { InputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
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
    await showProblem(t('Nothing was changed'), error);
  }
}

export function UserActions({ user }: { user: User }) {
  const { id, version, username, status, fromErp } = user;
  const [isAsking, setAsking] = useState(false);
  const change = (done: string, fields: Partial<InputOf<typeof updateUser>>) =>
    report(done, write(updateUser, { id, version, ...fields }));

  async function reject() {
    const message = t('The registration is deleted, and the username is free again.');
    if (await askToConfirm({ title: t('Reject {username}?', { username }), message, okLabel: t('Reject') }))
      await report(t('{username} is rejected', { username }), write(rejectUser, { id }));
  }
  async function disable() {
    const message = t('They are logged out at once, and cannot log in until you enable them.');
    if (await askToConfirm({ title: t('Disable {username}?', { username }), message, okLabel: t('Disable') }))
      await change(t('{username} is disabled', { username }), { status: 'disabled' });
  }
  async function mark() {
    const message = t(
      'Whoever has this username in the ERP can then use the picker as them, without a password.',
    );
    if (
      await askToConfirm({
        title: t('Mark {username} as an ERP user?', { username }),
        message,
        okLabel: t('Mark'),
        isNegative: false,
      })
    )
      await change(t('{username} is an ERP user', { username }), { fromErp: true });
  }
  async function rename() {
    // The session may end before the name is saved, and it is then to be kept like a form.
    const release = holdNavigation(() => false);
    const name = await askForText(
      { title: t('Name of {username}', { username }) },
      { label: t('Name'), initialValue: user.name, isValid: (text) => text.trim() !== '' },
    );
    if (name !== null) await change(t('{username} has a new name', { username }), { name });
    release();
  }

  const whilePending = [
    { label: t('Approve'), icon: Check, onSelect: () => setAsking(true) },
    { label: t('Reject'), icon: X, isNegative: true, onSelect: reject },
  ];
  const onceApproved = [
    !isAdminRole(user.role) && {
      label: t('Permissions'),
      icon: ShieldCheck,
      onSelect: () => setAsking(true),
    },
    { label: t('Change the name'), icon: Pencil, onSelect: rename },
    { label: t('Set the password'), icon: KeyRound, onSelect: () => navigate(pathTo(paths.changePwd, id)) },
    !fromErp && !isAdminRole(user.role) && { label: t('Mark as an ERP user'), icon: Plug, onSelect: mark },
    fromErp && {
      label: t('Stop single sign-on'),
      icon: Unplug,
      onSelect: () => change(t('{username} is no longer an ERP user', { username }), { fromErp: false }),
    },
    status === 'active'
      ? { label: t('Disable'), icon: Ban, isNegative: true, onSelect: disable }
      : {
          label: t('Enable'),
          icon: Check,
          onSelect: () => change(t('{username} is enabled', { username }), { status: 'active' }),
        },
  ];
  return (
    <>
      <Menu
        label={t('Actions for {username}', { username })}
        items={status === 'pending' ? whilePending : onceApproved}
      />
      {isAsking && <PermissionDialog user={user} onClose={() => setAsking(false)} />}
    </>
  );
}
