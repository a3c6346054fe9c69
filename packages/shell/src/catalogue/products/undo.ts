import { undoChangeSet } from '@varia/core/contract/history.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { showReport } from '@varia/ui/dialogs/dialogs.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { showProblem, write } from '../../platform/data/server-data.ts';

const MOST_LISTED = 200;

/** Says whether all of it has been undone. If not, it can be tried again. */
export async function undoAction(id: number): Promise<boolean> {
  try {
    const { undone, left } = await write(undoChangeSet, { id });
    const title = t('Undid {count, plural, one {# change} other {# changes}}', { count: undone });
    if (left.length === 0) {
      notify(title, { tone: 'positive' });
      return true;
    }
    const details = left.slice(0, MOST_LISTED).map(({ label, reason }) => `${label}: ${reason}`);
    await showReport({
      title,
      message: t(
        'Left as {count, plural, one {it is} other {they are}}: {count, plural, one {# record} other {# records}}. You can undo again once the later changes have been undone.',
        { count: left.length },
      ),
      details,
    });
  } catch (error) {
    await showProblem(t('Nothing was undone'), error);
  }
  return false;
}
