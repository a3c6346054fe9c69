import { listProducts, suggestVariations } from '@varia/core/contract/products.ts';
import { NEW, paths, pathTo } from '@varia/core/office/paths.ts';
import { toQueryString } from '@varia/core/platform/api/query-string.ts';
import { t, currentLanguage } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { isSameBarcode } from '@varia/core/platform/search/barcode.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { TextField } from '@varia/ui/controls/text-field.tsx';
import { Dialog } from '@varia/ui/dialogs/dialog.tsx';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { useSearch } from '../platform/data/server-data.ts';
import { OptionList, useOptionList } from '../platform/form/option-list.tsx';
import { navigate } from '../platform/navigation/location.ts';
import { screens } from './routes.ts';
import { findAnything } from '@varia/core/contract/overviews.ts';
import { userIdAtom } from '@varia/ui/session/session-state.ts';
import { type Place, usePlacesFor } from '../platform/navigation/screen-search.ts';
import { leave } from '../platform/navigation/leave.ts';

const placesOf = (userId: string): Place[] => [
  ...screens.filter(({ paths: [path] }) => !path.includes(':') && path !== paths.login),
  { title: t('New product'), needs: ['editsCatalogue'], paths: [pathTo(paths.productDetail, NEW)] },
  { title: t('New order'), about: t('Quote'), paths: [pathTo(paths.orderDetail, NEW)] },
  { title: t('New offer'), about: t('Buyer’s link'), paths: [pathTo(paths.offerDetail, NEW)] },
  { title: t('New packing list'), paths: [pathTo(paths.packingListDetail, NEW)] },
  { title: t('New customer'), paths: [pathTo(paths.customerDetail, NEW)] },
  { title: t('Change password'), paths: [pathTo(paths.changePwd, userId)] },
];

const kinds = {
  customer: { label: t('Customer'), path: paths.customerDetail },
  order: { label: t('Order'), path: paths.orderDetail },
  invoice: { label: t('Invoice'), path: paths.packingListDetail },
  packingList: { label: t('Packing list'), path: paths.packingListDetail },
};

export function Palette({ onClose }: { onClose: () => void }) {
  const userId = useAtomValue(userIdAtom) ?? '';
  const [text, setText] = useState('');
  const q = text.trim();
  const products = useSearch(listProducts, q ? { q, pageSize: 6, namesIn: currentLanguage() } : null);
  const variations = useSearch(suggestVariations, q ? { q, limit: 5 } : null);
  const documents = useSearch(findAnything, q ? { q } : null);

  const option = (label: string, detail: string, address: string) => ({
    label,
    detail,
    pick() {
      onClose();
      navigate(address);
    },
  });
  const skus = variations.items.filter(
    ({ sku, barcode }) => nameKey(sku).includes(nameKey(q)) || isSameBarcode(barcode, q),
  );
  const skuOptions = (isExact: boolean) =>
    skus
      .filter(({ sku, barcode }) => isExact === (nameKey(sku) === nameKey(q) || isSameBarcode(barcode, q)))
      .map(({ sku, name, productId }) =>
        option(sku, name, pathTo(paths.productDetail, productId) + toQueryString({ sku })),
      );
  const screenOptions = usePlacesFor(placesOf(userId), q).map(({ title, about, paths: [address] }) =>
    option(title, about ?? t('Screen'), address),
  );
  const documentOptions = (isExact: boolean) =>
    documents.items
      .filter(({ kind, name }) => isExact === (kind === 'customer' || nameKey(name) === nameKey(q)))
      .map(({ kind, id, name, detail }) =>
        option(name, [kinds[kind].label, detail].filter(Boolean).join(' · '), pathTo(kinds[kind].path, id)),
      );
  const logOut = usePlacesFor(
    [{ title: t('Log out'), about: t('Logout, sign out'), paths: [paths.default] }],
    q,
  )
    .filter(() => q !== '')
    .map(({ title }) => ({
      label: title,
      detail: '',
      pick() {
        onClose();
        void leave();
      },
    }));
  const options = [
    ...screenOptions,
    ...logOut,
    ...skuOptions(true),
    ...documentOptions(true),
    ...products.items.map(({ id, name, code }) => option(name, code, pathTo(paths.productDetail, id))),
    ...skuOptions(false),
    ...documentOptions(false),
  ];
  const isWaiting = products.isWaiting || variations.isWaiting || documents.isWaiting;
  const list = useOptionList(options, text, isWaiting && screenOptions.length === 0);

  return (
    <Dialog title={t('Go to')} size="wide" onDismiss={onClose}>
      <TextField
        label={t('What to go to')}
        isLabelHidden
        placeholder={t('A screen, product, customer or number')}
        maxLength={limits.queryLength}
        value={text}
        onChange={setText}
        {...list.inputProps}
      />
      <OptionList
        {...list.listProps}
        label={t('Matches')}
        isInline
        empty={isWaiting ? t('Searching…') : (products.failure ?? t('Nothing has that name.'))}
      />
    </Dialog>
  );
}
