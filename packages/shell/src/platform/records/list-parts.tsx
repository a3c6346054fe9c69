import { exportLookup } from '@varia/core/contract/exports.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { toQueryString } from '@varia/core/platform/api/query-string.ts';
import { type Resource, resourceListInput, type StoredRecord } from '@varia/core/platform/api/resource.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t, tAs } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { Plus } from 'lucide-react';
import * as v from 'valibot';
import { Link } from 'wouter';
import { download } from '../data/download.ts';
import type { Column } from '../lists/data-table.tsx';
import { FormatMenu } from '../lists/format-menu.tsx';
import { Soft } from '../lists/list-page.tsx';
import { ListSearch } from '../lists/list-search.tsx';
import type { AddressState } from '../navigation/address-state.ts';
import { capitalised } from './description.ts';

const searchSchema = (direction: 'asc' | 'desc') =>
  v.object({
    ...v.pick(resourceListInput, ['q', 'status', 'sort', 'page']).entries,
    direction: v.optional(v.picklist(['asc', 'desc']), direction),
  });
export const EntrySearchSchema = searchSchema('asc');
export const NewestFirstSchema = searchSchema('desc');

const statuses = [
  { value: 'active', label: tAs('in use', 'Active') },
  { value: 'archived', label: t('Archived') },
] as const;

export function EntryToolbar({ search, change }: AddressState<typeof EntrySearchSchema>) {
  return (
    <>
      <ListSearch q={search.q} onChange={change} />
      <RadioGroup
        label={t('Status')}
        look="segments"
        choices={statuses}
        value={search.status ?? 'active'}
        onChange={(status) => change({ status: status === 'active' ? undefined : status })}
      />
    </>
  );
}

export function NewButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <Button look="primary" onClick={onClick}>
      <Plus />
      {label}
    </Button>
  );
}

type Counted = Pick<StoredRecord, 'id' | 'name' | 'productCount'>;

export function productsColumn(filter: string): Column<Counted, 'productCount'> {
  const cell = ({ id, name, productCount = 0 }: Counted) =>
    productCount === 0 ? (
      <Soft>0</Soft>
    ) : (
      <Link
        href={pathTo(paths.productListFollowPageAndSearch, 1) + toQueryString({ [filter]: id })}
        title={t('The products of {name}', { name })}
        style={{ padding: '6px 0 6px 20px' }}
      >
        {formatNumber(productCount)}
      </Link>
    );
  return { title: t('Products'), sort: 'productCount', width: 104, isNumeric: true, cell };
}

export function EntryExport({ resource: { list, plural } }: { resource: Pick<Resource, 'list' | 'plural'> }) {
  return (
    <FormatMenu
      label={t('Export')}
      onSelect={(format) =>
        download(exportLookup, { path: list.path, format }, `${capitalised(plural)}.${format}`)
      }
    />
  );
}
