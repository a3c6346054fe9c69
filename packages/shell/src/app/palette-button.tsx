import { t } from '@varia/core/platform/i18n/translate.ts';
import { store } from '@varia/ui/app/store.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { isLapsedAtom } from '@varia/ui/session/session-state.ts';
import { Search } from 'lucide-react';
import { useEffect, useState } from 'react';
import styles from './layout.module.css';
import { Palette } from './palette.tsx';

export function PaletteButton() {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      if (!store.get(isLapsedAtom)) setOpen(true);
    }
    document.addEventListener('keydown', openOnShortcut);
    return () => document.removeEventListener('keydown', openOnShortcut);
  }, []);
  return (
    <>
      <Button className={styles.find} aria-keyshortcuts="Control+K Meta+K" onClick={() => setOpen(true)}>
        <Search />
        {t('Go to')} <kbd aria-hidden="true">{navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'}</kbd>
      </Button>
      {isOpen && <Palette onClose={() => setOpen(false)} />}
    </>
  );
}
