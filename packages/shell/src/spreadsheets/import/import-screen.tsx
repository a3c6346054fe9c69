import { exportTemplate } from '@varia/core/contract/exports.ts';
import { paths } from '@varia/core/office/paths.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { download } from '../../platform/data/download.ts';
import { FormatMenu } from '../../platform/lists/format-menu.tsx';
import { navigate } from '../../platform/navigation/location.ts';
import { CustomerSteps } from './customer-steps.tsx';
import { ImportPage } from './import-page.tsx';
import { ImportSteps } from './import-steps.tsx';
import { customers } from '@varia/core/contract/lookups.ts';
import { EntryExport } from '../../platform/records/list-parts.tsx';

const { importMegabytes } = limits;

export const ImportScreen = () => (
  <ImportPage
    title={t('Import')}
    fileTitle={t('A file of products')}
    hint={t(
      '.xlsx, .csv or .tsv, up to {importMegabytes} MB: your own, a supplier’s, or an export of Varia, Shopify or WooCommerce.',
      { importMegabytes },
    )}
    actions={
      <>
        <Button onClick={() => navigate(paths.customerImport)}>{t('Import customers')}</Button>
        <FormatMenu
          label={t('Template')}
          onSelect={(format) => download(exportTemplate, { format }, `Import template.${format}`)}
        />
      </>
    }
    result={{ label: t('See the products'), path: `${paths.productList}?sort=updatedAt&direction=desc` }}
    steps={ImportSteps}
  />
);

export const CustomerImportScreen = () => (
  <ImportPage
    title={t('Import customers')}
    fileTitle={t('A file of customers')}
    hint={t('.xlsx, .csv or .tsv, with a row for each customer. They are found by ERP id, code or name.')}
    actions={<EntryExport resource={customers} />}
    result={{ label: t('See the customers'), path: paths.customers }}
    steps={CustomerSteps}
  />
);
