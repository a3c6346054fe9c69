import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAtomValue } from 'jotai';
import { X } from 'lucide-react';
import { IconButton } from '../controls/button.tsx';
import styles from './notice-host.module.css';
import { dismiss, noticeKey, noticesAtom, type Notice } from './notices.ts';

function NoticeView({ notice }: { notice: Notice }) {
  const { message, tone, icon: Icon, count, badgePosition } = notice;
  return (
    <div className={styles.notice} data-tone={tone}>
      {Icon && <Icon />}
      <span>{message}</span>
      {count > 1 && (
        <span className={styles.count} data-position={badgePosition}>
          {count}
        </span>
      )}
      <IconButton icon={X} label={t('Dismiss')} onClick={() => dismiss(notice)} />
    </div>
  );
}

export function NoticeHost() {
  const notices = useAtomValue(noticesAtom);
  const positions = [...new Set(notices.map(({ position }) => position))];
  // The live region is always there, since a screen reader ignores one that arrives with its text.
  return (
    <div aria-live="polite">
      {positions.map((position) => (
        <div key={position} className={styles.stack} data-position={position}>
          {notices
            .filter((notice) => notice.position === position)
            .map((notice) => (
              <NoticeView key={noticeKey(notice)} notice={notice} />
            ))}
        </div>
      ))}
    </div>
  );
}
