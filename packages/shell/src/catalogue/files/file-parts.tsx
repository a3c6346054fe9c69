import { endingOf, expiryOf } from '@varia/core/catalogue/product-files.ts';
import { downloadFile, type ProductFile } from '@varia/core/contract/files.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { formatBytes } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { download } from '../../platform/data/download.ts';
import { Soft } from '../../platform/lists/list-page.tsx';

type Stored = Pick<ProductFile, 'id' | 'name' | 'fileName'>;

export const saveFile = ({ id, fileName }: Stored) => void download(downloadFile, { id }, fileName);

export function Expiry({ file }: { file: Pick<ProductFile, 'expiresOn'> }) {
  if (file.expiresOn === null) return null;
  const date = formatCalendarDate(file.expiresOn);
  const state = expiryOf(file);
  if (state === 'expired') return <Badge tone="caution">{t('Expired {date}', { date })}</Badge>;
  return state === 'expiring' ? (
    <Badge tone="caution">{t('Expires {date}', { date })}</Badge>
  ) : (
    <Soft>{t('Until {date}', { date })}</Soft>
  );
}

export function FileLink({ file }: { file: Stored & { bytes: number } }) {
  return (
    <span>
      <Button look="link" onClick={() => saveFile(file)}>
        {file.name}
      </Button>{' '}
      <Soft>
        {endingOf(file.fileName).toUpperCase()}, {formatBytes(file.bytes)}
      </Soft>
    </span>
  );
}
