import { categories } from '@varia/core/contract/lookups.ts';
import type { DraftOf, RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { IconButton } from '@varia/ui/controls/button.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { ChevronDown, ChevronRight, FolderInput, FolderPlus, FolderTree } from 'lucide-react';
import { useState } from 'react';
import { useAll } from '../../platform/data/server-data.ts';
import { useMayCall } from '../../platform/data/use-may-call.ts';
import { part } from '../../platform/form/field.ts';
import { TranslatedNameInput } from '../../platform/form/name-input.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import { DataTable } from '../../platform/lists/data-table.tsx';
import { ListPage, Soft } from '../../platform/lists/list-page.tsx';
import { useAddressState } from '../../platform/navigation/address-state.ts';
import type { ScreenDescription } from '../../platform/records/description.ts';
import { EntryDialog, type Editing } from '../../platform/records/entry-dialog.tsx';
import { EntryMenu } from '../../platform/records/entry-menu.tsx';
import {
  EntryExport,
  EntrySearchSchema,
  EntryToolbar,
  NewButton,
  productsColumn,
} from '../../platform/records/list-parts.tsx';
import { treeRows, type TreeRow } from './tree-rows.ts';

type Category = RowOf<typeof categories>;
type Draft = DraftOf<typeof categories>;

const PAGE_SIZE = 200;

const description: ScreenDescription<Draft, Category> = {
  resource: categories,
  icon: FolderTree,
  purpose: t('A tree to sort products into. Filtering by a category includes those below it.'),
  mergeNote: t('Its subcategories move there too.'),
  form: ({ form: { root, record } }) => (
    <>
      <TranslatedNameInput field={root} />
      <ReferenceInput
        label={t('Inside')}
        placeholder={t('The top of the tree')}
        resource={categories}
        field={part(root, 'parentId')}
        isOffered={(other) => ![other, ...other.ancestors].some(({ id }) => id === record?.id)}
      />
    </>
  ),
};

export function CategoryScreen() {
  const address = useAddressState(EntrySearchSchema);
  const { search, change, clear } = address;
  const { data, error, refetch } = useAll(categories, search.status);
  const [folded, setFolded] = useState<number[]>([]);
  const [editing, setEditing] = useState<Editing<Draft, Category> | null>(null);

  const rows = treeRows(data ?? [], search, folded);
  const page = Math.min(search.page, Math.ceil(rows.length / PAGE_SIZE) || 1);
  const answer = { items: rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), total: rows.length };
  const isNarrowed = search.q !== '' || search.status !== undefined;
  const add = useMayCall(categories.create) && (
    <NewButton label={t('New category')} onClick={() => setEditing({ record: null })} />
  );

  function nameCell(row: TreeRow) {
    const { id, name, depth, hasChildren, hiddenAncestors } = row;
    const isFolded = folded.includes(id);
    const toggle = () => setFolded(isFolded ? folded.filter((other) => other !== id) : [...folded, id]);
    return (
      <span
        style={{
          display: 'flex',
          alignItems: 'center',
          gap: 4,
          marginLeft: depth * 24 + (hasChildren ? -8 : 28),
        }}
      >
        {hasChildren && (
          <IconButton
            icon={isFolded ? ChevronRight : ChevronDown}
            label={t('Subcategories of {name}', { name })}
            aria-expanded={!isFolded}
            onClick={toggle}
          />
        )}
        {hiddenAncestors && <Soft>{hiddenAncestors} ›</Soft>}
        <button type="button" data-row-link onClick={() => setEditing({ record: row })}>
          {name}
        </button>
      </span>
    );
  }

  return (
    <>
      <ListPage<TreeRow>
        title={t('Categories')}
        count={(total) =>
          t('{count, plural, one {# category} other {# categories}}', {
            count: search.q === '' ? (data?.length ?? 0) : total,
          })
        }
        query={{
          shown: data && { input: { page, pageSize: PAGE_SIZE }, answer },
          error: data ? null : error,
          isStale: false,
          retry: () => void refetch(),
        }}
        actions={
          (isNarrowed || data?.length !== 0) && (
            <>
              <EntryExport resource={categories} />
              {add}
            </>
          )
        }
        toolbar={<EntryToolbar {...address} />}
        nothingYet={
          <EmptyState icon={FolderTree} title={t('No categories yet')} text={description.purpose}>
            {add}
          </EmptyState>
        }
        onClearSearch={isNarrowed ? clear : undefined}
        onPageChange={(next) => change({ page: next })}
      >
        {(shown) => (
          <DataTable<TreeRow, 'name' | 'productCount'>
            label={t('Categories')}
            columns={[
              { title: t('Name'), sort: 'name', cell: nameCell },
              {
                title: t('Translations'),
                hiddenWhen: 'narrow',
                cell: ({ translations }) => <Soft>{Object.values(translations).join(', ')}</Soft>,
              },
              productsColumn('category'),
            ]}
            rows={shown}
            sorting={{ sort: search.sort ?? 'name', direction: search.direction }}
            onSort={change}
            actions={(entry) => (
              <EntryMenu
                description={description}
                entry={entry}
                first={[
                  {
                    label: t('Add a subcategory'),
                    icon: FolderPlus,
                    onSelect: () => setEditing({ record: null, start: { parentId: entry.id } }),
                  },
                  {
                    label: t('Rename or move'),
                    icon: FolderInput,
                    onSelect: () => setEditing({ record: entry }),
                  },
                ]}
              />
            )}
          />
        )}
      </ListPage>
      {editing && <EntryDialog description={description} {...editing} onClose={() => setEditing(null)} />}
    </>
  );
}
