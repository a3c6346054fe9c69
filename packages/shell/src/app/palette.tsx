import { listProducts, suggestVariations } from '@varia/core/contract/products.ts';
import { guard } from '@varia/core/office/guard.ts';
import { NEW, paths, pathTo } from '@varia/core/office/paths.ts';
import { lacking } from '@varia/core/platform/api/permissions.ts';
import { toQueryString } from '@varia/core/platform/api/query-string.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { isSameBarcode } from '@varia/core/platform/search/barcode.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { searchTerms, searchText } from '@varia/core/platform/search/terms.ts';
import { TextField } from '@varia/ui/controls/text-field.tsx';
import { Dialog } from '@varia/ui/dialogs/dialog.tsx';
import { sessionAtom } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { useSearch } from '../platform/data/server-data.ts';
import { usePermissions } from '../platform/data/use-may-call.ts';
import { OptionList, useOptionList } from '../platform/form/option-list.tsx';
import { navigate } from '../platform/navigation/location.ts';
import { screens } from './routes.ts';

const places = [
  ...screens
    .filter(({ paths: [path] }) => !path.includes(':') && path !== paths.login)
    .map(({ title, needs, paths: [address] }) => ({ title, needs, address })),
  { title: t('New product'), needs: ['editsCatalogue'] as const, address: pathTo(paths.productDetail, NEW) },
];

export function Palette({ onClose }: { onClose: () => void }) {
  const session = useAtomValue(sessionAtom);
  const permissions = usePermissions();
  const [text, setText] = useState('');
  const q = text.trim();
  const products = useSearch(listProducts, q ? { q, pageSize: 6 } : null);
  const variations = useSearch(suggestVariations, q ? { q, limit: 5 } : null);

  const option = (label: string, detail: string, address: string) => ({
    label,
    detail,
    pick() {
      onClose();
      navigate(address);
    },
  });
  const terms = searchTerms(q);
  const named = (title: string) =>
    terms.length === 0 ? q === '' : terms.every((term) => searchText([title]).includes(term));
  const skus = variations.items.filter(
    ({ sku, barcode }) => nameKey(sku).includes(nameKey(q)) || isSameBarcode(barcode, q),
  );
  const skuOptions = (isExact: boolean) =>
    skus
      .filter(({ sku, barcode }) => isExact === (nameKey(sku) === nameKey(q) || isSameBarcode(barcode, q)))
      .map(({ sku, name, productId }) =>
        option(sku, name, pathTo(paths.productDetail, productId) + toQueryString({ sku })),
      );
  const screenOptions = places
    .filter(
      ({ title, needs, address }) =>
        named(title) && guard(address, session) === 'allow' && !lacking(permissions, needs),
    )
    .map(({ title, address }) => option(title, t('Screen'), address));
  const options = [
    ...screenOptions,
    ...skuOptions(true),
    ...products.items.map(({ id, name, code }) => option(name, code, pathTo(paths.productDetail, id))),
    ...skuOptions(false),
  ];
  const isWaiting = products.isWaiting || variations.isWaiting;
  const list = useOptionList(options, text, isWaiting && screenOptions.length === 0);

  return (
    <Dialog title={t('Go to')} size="wide" onDismiss={onClose}>
      <TextField
        label={t('Screen, product or SKU')}
        isLabelHidden
        placeholder={t('A screen, product or SKU')}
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
