import { bundles } from '@varia/core/contract/bundles.ts';
import { pickForCatalogue } from '@varia/core/contract/catalogues.ts';
import { listProducts, ProductFilterSchema } from '@varia/core/contract/products.ts';
import { listNames, type ListName } from '@varia/core/picking/selection/lists.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t, tAs } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { listLabels } from '@varia/picker/selection/edit-list.ts';
import { listsAtom } from '@varia/picker/selection/picking.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { showFailure } from '@varia/ui/dialogs/dialogs.ts';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import * as v from 'valibot';
import { ProductFilters } from '../../catalogue/products/product-filters.tsx';
import { sourceOfLines, type Contents, type Source } from '../../catalogue/products/start-catalogue.ts';
import { useEntries } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { useField } from '../../platform/form/field.ts';
import { Note } from '../../platform/form/layout.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import { Soft, Toolbar } from '../../platform/lists/list-page.tsx';
import styles from './catalogues.module.css';

const PAGE_SIZE = 50;
const ways = [
  { value: 'search', label: t('Search') },
  { value: 'list', label: t('Ticked lists') },
  { value: 'bundle', label: t('Bundle') },
] as const;

export function AddDialog({
  contents,
  onChange,
  onClose,
}: {
  contents: Contents;
  onChange: (contents: Contents) => void;
  onClose: () => void;
}) {
  const [way, setWay] = useState<(typeof ways)[number]['value']>('search');
  const [{ filter, page }, setSearch] = useState({
    filter: v.parse(ProductFilterSchema, { status: 'active' }),
    page: 1,
  });
  const { data, error, isPlaceholderData } = useAnswer(
    listProducts,
    { ...filter, page, pageSize: PAGE_SIZE, facets: true },
    { keepsPrevious: true },
  );
  const [ticked, setTicked] = useState<number[]>([]);
  const lists = useAtomValue(listsAtom);
  const [listName, setListName] = useState<ListName>(
    listNames.find((name) => lists[name].length > 0) ?? 'order',
  );
  const bundleId = useField<number | null>(null);
  const [bundle] = useEntries(bundles, bundleId.value === null ? [] : [bundleId.value]);

  const lines = way === 'list' ? lists[listName] : (bundle?.lines ?? []);
  const count = way === 'search' ? ticked.length || (data?.total ?? 0) : lines.length;
  const source: Source =
    way === 'search' ? { products: ticked.length > 0 ? ticked : filter } : sourceOfLines(lines);

  async function add() {
    const next = await api.call(pickForCatalogue, {
      ...source,
      productIds: contents.productIds,
      leftOutIds: contents.leftOutIds,
    });
    if (next.productIds.length <= limits.catalogueProducts) return onChange(next);
    void showFailure(
      t('Nothing was added'),
      t('A catalogue can have {catalogueProducts} products, and this would make {count}.', {
        catalogueProducts: formatNumber(limits.catalogueProducts),
        count: formatNumber(next.productIds.length),
      }),
    );
    return null;
  }
  const okLabel =
    way !== 'search'
      ? t('Add {count, plural, one {# line} other {# lines}}', { count })
      : ticked.length > 0 || count < 2
        ? t('Add {count, plural, one {# product} other {# products}}', { count })
        : t('Add all {count, plural, one {# product} other {# products}}', { count });

  return (
    <ActionDialog
      title={t('Add products')}
      size="huge"
      okLabel={okLabel}
      act={count > 0 && !isPlaceholderData ? add : undefined}
      onClose={onClose}
    >
      <RadioGroup
        label={tAs('source', 'From')}
        look="segments"
        choices={ways}
        value={way}
        onChange={setWay}
      />
      {way === 'search' && (
        <>
          {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- Enter here is to search, and not to add all */}
          <div
            onKeyDown={(event) =>
              event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
            }
          >
            <Toolbar>
              <ProductFilters
                filter={filter}
                facets={error ? null : data?.facets}
                onChange={(changes) => setSearch({ filter: { ...filter, ...changes }, page: 1 })}
              />
            </Toolbar>
          </div>
          <ul className={styles.ticks} aria-label={t('Matches')}>
            {data?.items.map(({ id, name, code, image }) => (
              <li key={id}>
                <label>
                  <Checkbox
                    checked={ticked.includes(id)}
                    onChange={(isOn) =>
                      setTicked(isOn ? [...ticked, id] : ticked.filter((other) => other !== id))
                    }
                  />
                  <Photo image={image} />
                  {name}
                  <Soft>{contents.productIds.includes(id) ? t('Added already') : code}</Soft>
                </label>
              </li>
            ))}
          </ul>
          {(error ?? data?.total === 0) && <Note>{error?.message ?? t('No product matches.')}</Note>}
          {data && data.total > PAGE_SIZE && (
            <Pagination
              page={page}
              pageSize={PAGE_SIZE}
              total={data.total}
              onChange={(next) => setSearch({ filter, page: next })}
            />
          )}
        </>
      )}
      {way === 'list' && (
        <RadioGroup
          label={t('List')}
          choices={listNames.map((value) => ({
            value,
            label: `${listLabels[value]}: ${t('{count, plural, one {# line} other {# lines}}', { count: lists[value].length })}`,
          }))}
          value={listName}
          onChange={setListName}
        />
      )}
      {way === 'bundle' && <ReferenceInput label={t('Bundle')} resource={bundles} field={bundleId} />}
      {way !== 'search' && (
        <Note>
          {t('Only these variations are listed. You can put their products’ other ones in afterwards.')}
        </Note>
      )}
    </ActionDialog>
  );
}
