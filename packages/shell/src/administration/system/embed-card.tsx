import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { Copy } from 'lucide-react';
import { useRef } from 'react';
import { Card, Note } from '../../platform/form/layout.tsx';
import styles from './system.module.css';

const snippet = `<div id="picker" style="height: 700px"></div>
<script type="module">
  import { mount } from '${location.origin}/picker/embed.js';

  const picker = mount('#picker', { contextId: 'SO-1042' });
  picker.on('change', ({ lines }) => console.log(lines));
</script>`;

export function EmbedCard({ origins }: { origins: readonly string[] }) {
  const code = useRef<HTMLElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(snippet);
      notify(t('Copied'), { tone: 'positive' });
    } catch {
      // A page on plain HTTP has no clipboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      notify(t('It is selected. Copy it with Ctrl+C or ⌘C.'));
    }
  }

  return (
    <Card
      title={t('Embedding the picker')}
      actions={
        <Button onClick={() => void copy()}>
          <Copy />
          {t('Copy the snippet')}
        </Button>
      }
    >
      {origins.length === 0 ? (
        <Banner tone="caution">
          {t('No page may embed it yet. List the ERP’s origin in VARIA_EMBED_ORIGINS, and restart.')}
        </Banner>
      ) : (
        <>
          <Note>{t('Pages of these origins may embed it. VARIA_EMBED_ORIGINS sets them.')}</Note>
          <ul aria-label={t('Allowed origins')} className={styles.origins}>
            {origins.map((origin) => (
              <li key={origin}>{origin}</li>
            ))}
          </ul>
        </>
      )}
      <pre className={styles.snippet}>
        <code ref={code}>{snippet}</code>
      </pre>
    </Card>
  );
}
