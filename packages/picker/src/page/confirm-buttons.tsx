import { Button } from '@varia/ui/controls/button.tsx';
import { useAtomValue } from 'jotai';
import { isOrderBlockedAtom } from '../embed/host-link.ts';
import styles from './page-parts.module.css';

export function ConfirmButtons({ confirm, cancel }: { confirm: () => void; cancel: () => void }) {
  return (
    <div className={styles.buttons}>
      <Button onClick={cancel}>Cancel</Button>
      <Button look="primary" disabled={useAtomValue(isOrderBlockedAtom)} onClick={confirm}>
        Confirm
      </Button>
    </div>
  );
}
