import { formatCount } from '@varia/core/formats/numbers.ts';
import { isServerDownAtom } from '@varia/ui/app/connection.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAtomValue } from 'jotai';
import { listsAtom } from '../selection/lists-state.ts';
import {
  discardRestoredOrder,
  isOrderBlockedAtom,
  isOrderRestoredAtom,
  leftWithHostAtom,
  resumeLeftOrder,
  sendRestoredOrder,
  takeHostLines,
} from './host-link.ts';

function RestoredOrder() {
  const { order } = useAtomValue(listsAtom);
  const actions = (
    <>
      <Button look="primary" onClick={sendRestoredOrder}>
        Send to order
      </Button>
      <Button onClick={discardRestoredOrder}>Discard</Button>
    </>
  );
  return (
    <Banner tone="caution" actions={actions}>
      Restored {formatCount(order.length, 'line')} from last time.
    </Banner>
  );
}

/** Says so whenever the order here is not the one that the host has. */
export function HostBanners() {
  const isServerDown = useAtomValue(isServerDownAtom);
  const isBlocked = useAtomValue(isOrderBlockedAtom);
  const isRestored = useAtomValue(isOrderRestoredAtom);
  const left = useAtomValue(leftWithHostAtom);
  if (isRestored) return <RestoredOrder />;
  if (left) {
    return (
      <Banner tone="caution" actions={<Button onClick={() => void resumeLeftOrder()}>Show them</Button>}>
        The order still has {formatCount(left.list.length, 'line')} from before this login. What you pick is
        added to them.
      </Banner>
    );
  }
  // While the server is down, that is what the user is told.
  if (!isBlocked || isServerDown) return null;
  return (
    <Banner tone="negative" actions={<Button onClick={() => void takeHostLines()}>Retry</Button>}>
      The order’s lines could not be loaded, so it cannot be edited here yet. Nothing has been changed.
    </Banner>
  );
}
