import { NEW, paths, pathTo } from '@varia/core/office/paths.ts';
import { toQueryString } from '@varia/core/platform/api/query-string.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { lazy, Suspense, useState } from 'react';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { Note } from '../../platform/form/layout.tsx';
import { UploadButton, type Upload } from '../../platform/sheets/upload-button.tsx';
import { navigate } from '../../platform/navigation/location.ts';
import { BuyerFields, useBuyer } from './buyer-fields.tsx';

const OrderFileDialog = lazy(async () => ({
  default: (await import('./order-file-dialog.tsx')).OrderFileDialog,
}));

/** A new order starts with its customer, so that every line is picked at their prices. */
export function StartDialog({ customerId, onClose }: { customerId?: number; onClose: () => void }) {
  const buyer = useBuyer({ customerId });
  const {
    customer,
    currency: { value: currency },
  } = buyer;
  const [upload, setUpload] = useState<Upload | null>(null);

  function start(id: number) {
    navigate(pathTo(paths.orderDetail, NEW) + toQueryString({ customer: id, currency, adding: true }));
    // Leaving the page takes the dialog with it.
    return null;
  }

  if (upload && customer)
    return (
      <Suspense>
        <OrderFileDialog
          upload={upload}
          customer={customer}
          currency={currency}
          onClose={() => setUpload(null)}
        />
      </Suspense>
    );
  return (
    <ActionDialog
      title={t('New order')}
      okLabel={t('Add lines')}
      act={customer && (() => start(customer.id))}
      onClose={onClose}
    >
      <BuyerFields buyer={buyer} />
      <Note>
        {t(
          'If they have filled in a price list, or sent a sheet of SKUs and quantities, Varia can make the quote from it, at today’s prices.',
        )}
      </Note>
      {customer && (
        <div>
          <UploadButton label={t('Upload their file')} onUploaded={setUpload} />
        </div>
      )}
    </ActionDialog>
  );
}
