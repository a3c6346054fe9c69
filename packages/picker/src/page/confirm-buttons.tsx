import { Button } from '@varia/ui/controls/button.tsx';
import { useAtomValue } from 'jotai';
import { isOrderBlockedAtom } from '../embed/host-link.ts';
import styles from './page-parts.module.css';

/** Leaving the field would hide its error, and confirm the quantity that the user meant to change. */
const isMistyped = () => document.activeElement?.ariaInvalid === 'true';

export function ConfirmButtons({ confirm, cancel }: { confirm: () => void; cancel: () => void }) {
  return (
    <div className={styles.buttons}>
      <Button onClick={cancel}>Cancel</Button>
      <Button
        look="primary"
        disabled={useAtomValue(isOrderBlockedAtom)}
        onMouseDown={(event) => isMistyped() && event.preventDefault()}
        onClick={() => isMistyped() || confirm()}
      >
        Confirm
      </Button>
    </div>
  );
}
