import { deleteImage, listImages, type LibraryImage } from '@varia/core/contract/images.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { t, tAs } from '@varia/core/platform/i18n/translate.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { IconButton } from '@varia/ui/controls/button.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { Images, Trash2 } from 'lucide-react';
import * as v from 'valibot';
import { Link } from 'wouter';
import { deleteOrArchive } from '../../platform/data/deleting.ts';
import { write } from '../../platform/data/server-data.ts';
import { usePageQuery } from '../../platform/data/use-page-query.ts';
import { ListPage } from '../../platform/lists/list-page.tsx';
import { ListSearch } from '../../platform/lists/list-search.tsx';
import { useAddressState } from '../../platform/navigation/address-state.ts';
import styles from './images.module.css';
import { Uploader } from './uploader.tsx';

const PAGE_SIZE = 60;
const USES_NAMED = 3;
const SearchSchema = v.pick(listImages.input, ['q', 'use', 'page']);

const usages = [
  { value: 'all', label: t('All') },
  { value: 'used', label: t('In use') },
  { value: 'unused', label: t('Unused') },
] as const;

function LibraryCard({ image }: { image: LibraryImage }) {
  const { id, name, large, width, height, uses } = image;
  return (
    <li>
      <a href={large} target="_blank" rel="noreferrer" aria-label={t('Open {name}', { name })}>
        <Photo image={image} />
      </a>
      <div>
        <strong title={name}>{name}</strong>
        <small>
          {width} × {height}
        </small>
        {uses.slice(0, USES_NAMED).map(({ productId, name: product, skus }) => (
          <small key={productId} title={skus.join(', ')}>
            <Link href={pathTo(paths.productDetail, productId)}>{product}</Link>
            {skus.length > 0 &&
              `, ${skus.length === 1 ? skus[0] : t('{count, plural, one {# variation} other {# variations}}', { count: skus.length })}`}
          </small>
        ))}
        {uses.length > USES_NAMED && (
          <small title={uses.map((use) => use.name).join(', ')}>
            {t('and {count} more', { count: uses.length - USES_NAMED })}
          </small>
        )}
        {uses.length === 0 && <small>{t('Not used')}</small>}
      </div>
      <IconButton
        icon={Trash2}
        label={t('Delete {name}', { name })}
        onClick={() => void deleteOrArchive({ name, remove: () => write(deleteImage, { id }) })}
      />
    </li>
  );
}

export function ImageScreen() {
  const { search, change, clear } = useAddressState(SearchSchema);
  const query = usePageQuery(listImages, { ...search, pageSize: PAGE_SIZE }, (page) =>
    change({ page }, { replace: true }),
  );
  const toolbar = (
    <>
      <ListSearch placeholder={t('Search by file name, product or SKU')} q={search.q} onChange={change} />
      <RadioGroup
        label={tAs('usage', 'Use')}
        look="segments"
        choices={usages}
        value={search.use ?? 'all'}
        onChange={(use) => change({ use: use === 'all' ? undefined : use })}
      />
    </>
  );
  return (
    <ListPage<LibraryImage>
      title={t('Images')}
      count={(total) => t('{count, plural, one {# image} other {# images}}', { count: total })}
      query={query}
      lead={<Uploader />}
      toolbar={toolbar}
      nothingYet={
        <EmptyState
          icon={Images}
          title={t('No images yet')}
          text={t('Those that you upload show here, with the products that use them.')}
        />
      }
      onClearSearch={search.q !== '' || search.use ? clear : undefined}
      onPageChange={(page) => change({ page })}
    >
      {(images) => (
        <ul className={styles.library} aria-label={t('Library')}>
          {images.map((image) => (
            <LibraryCard key={image.id} image={image} />
          ))}
        </ul>
      )}
    </ListPage>
  );
}
