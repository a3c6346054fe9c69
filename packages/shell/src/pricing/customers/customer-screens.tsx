import { customers, languages, type ListedCustomer } from '@varia/core/contract/lookups.ts';
import { paths } from '@varia/core/office/paths.ts';
import type { DraftOf, RowOf } from '@varia/core/platform/api/resource.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Handshake } from 'lucide-react';
import { useParams } from 'wouter';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { part, seenAs } from '../../platform/form/field.ts';
import { FlagInput, LongTextInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, EditableIf, Row } from '../../platform/form/layout.tsx';
import { NumberInput, PERCENT } from '../../platform/form/number-input.tsx';
import { CurrencyInput, ReferenceInput } from '../../platform/form/reference-input.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import type { ScreenDescription } from '../../platform/records/description.ts';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { EntryPage } from '../../platform/records/entry-page.tsx';
import { AgreedPriceFiles } from './agreed-price-files.tsx';
import { AgreedPrices } from './agreed-prices.tsx';
import { customerMergeRules } from './customer-merge-rules.ts';
import { CustomerOrders } from './customer-orders.tsx';
import { ItemNumbers } from './item-numbers.tsx';
import { PriceHistory } from './price-history.tsx';
import { TermsFields } from './terms-fields.tsx';
import { CustomerLinks } from './customer-links.tsx';
import { SalesCard } from '../../catalogue/products/sales-card.tsx';
import { SendMenu } from './send-menu.tsx';

const percentText = (percent: string) =>
  `${percent.startsWith('-') ? formatNumber(percent).replace('-', '−') : `+${formatNumber(percent)}`} %`;

const description: ScreenDescription<DraftOf<typeof customers>, RowOf<typeof customers>, ListedCustomer> & {
  form: string;
} = {
  resource: customers,
  icon: Handshake,
  purpose: t('Whom you sell to, with their currency, language and prices.'),
  form: paths.customerDetail,
  importPath: paths.customerImport,
  mergeRules: customerMergeRules,
  mergeNote: t(
    'The other keeps its own details, terms, agreed prices and item numbers, and takes these where it has none.',
  ),
  deleteNote: t('Their agreed prices go with them. This cannot be undone.'),
  columns: [
    { title: t('Code'), width: 140, cell: ({ code }) => <Soft>{code}</Soft> },
    {
      title: t('Currency'),
      width: 100,
      hiddenWhen: 'narrow',
      cell: ({ currency }) => <Soft>{currency}</Soft>,
    },
    {
      title: t('On list prices'),
      width: 120,
      isNumeric: true,
      hiddenWhen: 'narrow',
      cell: ({ pricePercent }) => Number(pricePercent) !== 0 && percentText(pricePercent),
    },
    {
      title: t('Agreed prices'),
      width: 120,
      isNumeric: true,
      hiddenWhen: 'narrow',
      cell: ({ agreedPriceCount }) => formatNumber(agreedPriceCount),
    },
    {
      title: t('Exclusives'),
      width: 100,
      isNumeric: true,
      hiddenWhen: 'narrow',
      cell: ({ productCount }) => formatNumber(productCount),
    },
  ],
};

export const CustomerList = entryListScreen(description);

export function CustomerDetail() {
  const { editsPrices } = usePermissions();
  return (
    <EntryPage
      description={description}
      listPath={paths.customers}
      id={useParams().customerId}
      actions={(_form, { id }) => <SendMenu customerId={id} />}
    >
      {({ root, record, isDirty }) => (
        <Columns
          aside={
            <>
              <Card title={t('Terms')}>
                <NumberInput
                  label={t('Percentage on list prices')}
                  disabled={!editsPrices}
                  hint={t('Negative for a discount. Agreed prices do not take it.')}
                  holds={PERCENT}
                  field={part(root, 'pricePercent')}
                />
                <CurrencyInput
                  label={t('Currency')}
                  none={t('Each price’s own')}
                  field={seenAs(
                    part(root, 'currency'),
                    (code) => code ?? '',
                    (code) => code || null,
                  )}
                />
                <ReferenceInput
                  label={t('Language')}
                  placeholder={t('The default')}
                  resource={languages}
                  field={part(root, 'languageId')}
                />
              </Card>
              {record && <SalesCard of={{ customerId: record.id }} />}
              {record && <CustomerOrders customerId={record.id} />}
              {record && <CustomerLinks customerId={record.id} />}
            </>
          }
        >
          <Card title={t('Customer')}>
            <TextInput label={t('Name')} field={part(root, 'name')} />
            <Row>
              <TextInput
                label={t('Code')}
                hint={t('By which an ERP names them to the picker')}
                field={part(root, 'code')}
              />
              <TextInput label={t('ERP id')} field={part(root, 'erpId')} />
            </Row>
            <LongTextInput label={t('Address')} field={part(root, 'address')} />
            <Row>
              <TextInput label={t('Tax number')} field={part(root, 'taxNumber')} />
              <TextInput label={t('EORI number')} field={part(root, 'eori')} />
            </Row>
            <FlagInput
              label={t('Their papers also have inches and pounds')}
              field={part(root, 'usesImperial')}
            />
          </Card>
          <Card title={t('For their new orders')}>
            <TermsFields field={root} />
          </Card>
          <Card title={t('For their new packing lists')}>
            <Row>
              <LongTextInput
                label={t('Consignee')}
                hint={t('If it is not the customer.')}
                field={part(root, 'consignee')}
              />
              <LongTextInput label={t('Notify party')} field={part(root, 'notifyParty')} />
              <LongTextInput
                label={t('Shipping marks')}
                hint={t('{placeholder} stands for their reference of the order.', {
                  placeholder: '{reference}',
                })}
                field={part(root, 'shippingMarks')}
              />
            </Row>
          </Card>
          <EditableIf may={editsPrices}>
            <AgreedPrices
              field={part(root, 'agreedPrices')}
              customer={root.value}
              actions={
                <AgreedPriceFiles
                  field={part(root, 'agreedPrices')}
                  currency={root.value.currency}
                  record={record}
                  isDirty={isDirty}
                />
              }
            />
            {record && <PriceHistory id={record.id} field={part(root, 'agreedPrices')} />}{' '}
          </EditableIf>
          <ItemNumbers field={part(root, 'itemNumbers')} />
        </Columns>
      )}
    </EntryPage>
  );
}
