import type { linkGroups } from '@varia/core/contract/link-groups.ts';
import { isScreenAddress, isWebAddress } from '@varia/core/office/addresses.ts';
import type { DraftOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { sessionAtom } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { Card, Note } from '../../platform/form/layout.tsx';
import { linksFor } from '../../platform/navigation/drawer-links.ts';
import { Drawer } from '../../platform/navigation/drawer.tsx';
import styles from './link-groups.module.css';

export function DrawerPreview({ name, links }: Pick<DraftOf<typeof linkGroups>, 'name' | 'links'>) {
  const { role } = useAtomValue(sessionAtom);
  const typed = links
    .map(({ label, icon = '', href }) => ({ label, icon, href: href.trim(), section: name }))
    .filter(({ label, href }) => label.trim() !== '' && (isScreenAddress(href) || isWebAddress(href)));
  const shown = linksFor(role, typed);
  const adminOnly = shown.filter((link) => linksFor('USER', [link]).length === 0).map(({ label }) => label);

  return (
    <Card title={t('The menu')}>
      {shown.length === 0 ? (
        <Note>{t('No links yet.')}</Note>
      ) : (
        <div className={styles.preview}>
          <Drawer name={t('Preview')} links={shown} />
        </div>
      )}
      {adminOnly.length > 0 && (
        <Note>{t('Only admins see {adminOnly}.', { adminOnly: adminOnly.join(', ') })}</Note>
      )}
    </Card>
  );
}
