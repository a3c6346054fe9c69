import { currencies, suppliers } from '@varia/core/contract/lookups.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAll } from '../../platform/data/server-data.ts';
import { part, type Field } from '../../platform/form/field.ts';
import { ChoiceInput } from '../../platform/form/inputs.tsx';
import { Note } from '../../platform/form/layout.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import { FileCard, type FileCardProps } from '../../platform/sheets/file-card.tsx';

const layouts = {
  own: t('Varia’s columns'),
  shopify: t('Shopify export'),
  woocommerce: t('WooCommerce export'),
  other: t('Other columns'),
};

export function ProductFileCard({
  supplierId,
  ...card
}: FileCardProps & { supplierId: Field<number | null> }) {
  const { file, choices } = card;
  const ours = useAll(currencies).data?.map(({ code }) => code) ?? [];
  const codes = [...new Set([...ours, ...Intl.supportedValuesOf('currency')])];
  const isSuppliers = supplierId.value !== null;
  const fields = (
    <>
      <ReferenceInput
        canCreate
        label={t('Supplier')}
        placeholder={t('None: our own file')}
        resource={suppliers}
        field={supplierId}
      />
      <ChoiceInput
        label={t('Currency')}
        field={part(choices, 'currency')}
        choices={[
          [undefined, isSuppliers ? t('Choose…') : t('As in the file, or ours')],
          ...codes.map((code) => [code, code] as const),
        ]}
      />
      {isSuppliers && (
        <ChoiceInput
          label={t('Their price is')}
          field={part(choices, 'priceIs')}
          choices={[
            [undefined, t('Choose…')],
            ['cost', t('Our cost')],
            ['price', t('Our selling price')],
          ]}
        />
      )}
    </>
  );
  return (
    <FileCard {...card} badge={file ? layouts[file.layout] : undefined} fields={fields}>
      {(isSuppliers || file?.layout === 'other') && (
        <Note>
          {isSuppliers
            ? t(
                'Rows are matched on this supplier’s own item numbers. New products become drafts, and those that you have keep their names.',
              )
            : t(
                'Is this a supplier’s sheet? Then choose the supplier, so that their item numbers stay apart from your SKUs.',
              )}
        </Note>
      )}
    </FileCard>
  );
}
