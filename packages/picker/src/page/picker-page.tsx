import { IconButton } from '@varia/ui/controls/button.tsx';
import { LoginForm } from '@varia/ui/session/login-form.tsx';
import { logOut, sessionAtom } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { wholeCatalogue, type View } from '../browse/view.ts';
import { VariationPicker } from '../variation-picker.tsx';

const ORDER_ONLY = ['order'] as const;

export function PickerPage() {
  const { user } = useAtomValue(sessionAtom);
  // In memory, because an address that changes inside a frame adds to the host's Back history.
  const [view, setView] = useState(wholeCatalogue);

  function show(next: View) {
    setView(next);
    window.scrollTo(0, 0);
  }

  function leave() {
    setView(wholeCatalogue);
    logOut();
  }

  return (
    <main>
      {user ? (
        <VariationPicker
          lists={ORDER_ONLY}
          view={view}
          onViewChange={show}
          heading={<h1 className="visually-hidden">Pick variations</h1>}
          actions={
            <IconButton icon={LogOut} label="Log out" title={`Log out ${user.username}`} onClick={leave} />
          }
        />
      ) : (
        <LoginForm purpose="Log in to pick products for this order." />
      )}
    </main>
  );
}
