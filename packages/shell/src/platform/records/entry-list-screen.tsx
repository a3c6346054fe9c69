import { NEW, pathTo } from '@varia/core/office/paths.ts';
import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { wordsFor } from '@varia/core/platform/i18n/record-words.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { useState, type ComponentType } from 'react';
import * as v from 'valibot';
import { Link } from 'wouter';
import { useMayCall, usePermissions } from '../data/use-may-call.ts';
import { usePageQuery } from '../data/use-page-query.ts';
import { DataTable, type Column } from '../lists/data-table.tsx';
import { ListPage } from '../lists/list-page.tsx';
import { useAddressState } from '../navigation/address-state.ts';
import { navigate } from '../navigation/location.ts';
import { type ScreenDescription } from './description.ts';
import { EntryDialog, type Editing } from './entry-dialog.tsx';
import { EntryMenu } from './entry-menu.tsx';
import {
  EntryExport,
  EntrySearchSchema,
  EntryToolbar,
  NewButton,
  NewestFirstSchema,
  productsColumn,
} from './list-parts.tsx';
import { previewImport } from '@varia/core/contract/imports.ts';
import { Button } from '@varia/ui/controls/button.tsx';

const PAGE_SIZE = 50;

/** A whole screen from a description: list, search, sort, pages, form, merge, archive and delete. */
export function entryListScreen<
  Draft extends object,
  Row extends StoredRecord & Draft,
  Listed extends StoredRecord = Row,
>(description: ScreenDescription<Draft, Row, Listed>): ComponentType {
  const { resource, icon, purpose, filter, columns = [], form, isNumbered, newAction } = description;
  const words = wordsFor(resource);
  const schema = isNumbered ? NewestFirstSchema : EntrySearchSchema;

  return function EntryListScreen() {
    const address = useAddressState(schema);
    const { search, change, clear } = address;
    const query = usePageQuery(resource.list, { ...search, pageSize: PAGE_SIZE }, (page) =>
      change({ page }, { replace: true }),
    );
    const mayWrite = useMayCall(resource.update);
    const mayImport = useMayCall(previewImport);
    const { seesCosts } = usePermissions();
    const [editing, setEditing] = useState<Editing<Draft, Row> | null>(null);

    const nameCell = (record: Listed) =>
      typeof form === 'string' ? (
        <Link data-row-link href={pathTo(form, record.id)}>
          {record.name}
        </Link>
      ) : (
        <button
          type="button"
          data-row-link
          onClick={() => setEditing({ record: v.parse(resource.get.output, record) })}
        >
          {record.name}
        </button>
      );
    const allColumns: Column<Listed, 'name' | 'productCount'>[] = [
      {
        title: isNumbered ? t('Number') : t('Name'),
        width: isNumbered ? 110 : undefined,
        sort: 'name',
        cell: nameCell,
      },
      ...columns.filter(({ isCost }) => seesCosts || !isCost),
      ...(filter ? [{ ...productsColumn(filter), ...description.countColumn }] : []),
    ];
    const add = newAction ?? (
      <NewButton
        label={words.add}
        onClick={() =>
          typeof form === 'string' ? navigate(pathTo(form, NEW)) : setEditing({ record: null })
        }
      />
    );
    const { importPath } = description;
    const importer = mayImport && importPath && (
      <Button onClick={() => navigate(importPath)}>{t('Import')}</Button>
    );
    const isNarrowed = search.q !== '' || search.status !== undefined;
    const isEmpty = !isNarrowed && query.shown?.answer.total === 0;

    return (
      <>
        <ListPage<Listed>
          title={description.title ?? words.title}
          count={words.count}
          query={query}
          actions={
            !isEmpty && (
              <>
                {resource.merge && !newAction && <EntryExport resource={resource} />}
                {importer}
                {mayWrite && add}
              </>
            )
          }
          toolbar={<EntryToolbar {...address} />}
          nothingYet={
            <EmptyState icon={icon} title={words.none} text={purpose}>
              {importer}
              {mayWrite && add}
            </EmptyState>
          }
          onClearSearch={isNarrowed ? clear : undefined}
          onPageChange={(page) => change({ page })}
        >
          {(rows) => (
            <DataTable
              label={words.title}
              columns={allColumns}
              rows={rows}
              sorting={{ sort: search.sort ?? 'name', direction: search.direction }}
              onSort={change}
              actions={
                mayWrite ? (entry) => <EntryMenu description={description} entry={entry} /> : undefined
              }
            />
          )}
        </ListPage>
        {editing && <EntryDialog description={description} {...editing} onClose={() => setEditing(null)} />}
      </>
    );
  };
}
