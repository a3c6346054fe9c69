import { catalogues } from '@varia/core/contract/catalogues.ts';
import { paths } from '@varia/core/office/paths.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { IconButton } from '@varia/ui/controls/button.tsx';
import { BookImage, Copy } from 'lucide-react';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { Soft } from '../../platform/lists/list-page.tsx';
import { navigate } from '../../platform/navigation/location.ts';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { NewButton } from '../../platform/records/list-parts.tsx';
import { DownloadCatalogue } from './download-catalogue.tsx';
import type { Draft } from './option-cards.tsx';
import { duplicate, templateNames, type Catalogue } from './saved.ts';

/** A copy would set its mark-up anew. */
function Duplicate({ catalogue }: { catalogue: Catalogue }) {
  return (
    (usePermissions().editsPrices || !catalogue.markupPercent) && (
      <IconButton
        icon={Copy}
        label={t('Duplicate {name}', { name: catalogue.name })}
        onClick={() => void duplicate(catalogue)}
      />
    )
  );
}

export const CatalogueList = entryListScreen<Draft, Catalogue>({
  resource: catalogues,
  icon: BookImage,
  purpose: t(
    'A lookbook or a trade catalogue for one buyer, as a PDF. A saved one always downloads with today’s prices.',
  ),
  form: `${paths.catalogBuilder1}?id=:id`,
  newAction: <NewButton label={t('New catalogue')} onClick={() => navigate(paths.catalogBuilder1)} />,
  columns: [
    {
      title: t('Customer'),
      hiddenWhen: 'narrow',
      cell: ({ customer }) => customer ?? <Soft>{t('Anyone')}</Soft>,
    },
    {
      title: t('Template'),
      width: 130,
      hiddenWhen: 'narrow',
      cell: ({ template }) => <Soft>{templateNames[template]}</Soft>,
    },
    {
      title: t('Products'),
      width: 88,
      isNumeric: true,
      hiddenWhen: 'narrow',
      cell: ({ productIds }) => formatNumber(productIds.length),
    },
    {
      title: t('Valid until'),
      width: 110,
      hiddenWhen: 'medium',
      cell: ({ validUntil }) => <Soft>{formatCalendarDate(validUntil ?? '')}</Soft>,
    },
    {
      title: t('Use again'),
      width: 124,
      cell: (catalogue) => (
        <span style={{ display: 'flex', alignItems: 'center' }}>
          <DownloadCatalogue isCompact name={catalogue.name} design={catalogue} />
          <Duplicate catalogue={catalogue} />
        </span>
      ),
    },
  ],
});
