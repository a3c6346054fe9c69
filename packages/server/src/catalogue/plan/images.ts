import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { IdSource } from '../../platform/db/ids.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import { namedImage } from '../../platform/files/image-addresses.ts';
import type { Problems } from './problems.ts';
import type { CatalogueRows, Picture } from './rows.ts';

export interface NewImage extends Picture {
  id: number;
  name: string;
}

/** Finds the library's images by name or by content, and plans those of a workbook that it lacks. */
export async function planImages(queries: Queries, ids: IdSource, { pictures, products }: CatalogueRows) {
  const isNeeded =
    pictures?.size ||
    products.some((row) => row.imageNames ?? row.variations.some(({ imageName }) => imageName));
  const stored = isNeeded
    ? await queries
        .selectFrom('image')
        .select(['id', 'fileName', 'contentHash'])
        .orderBy('id', 'desc')
        .execute()
    : [];
  const byName = groupBy(stored, (image) => nameKey(namedImage(image).name));
  const byHash = new Map(stored.map(({ contentHash, id }) => [contentHash, id]));
  const added: NewImage[] = [];
  const unknown = new Set<string>();

  return {
    added,
    /** Of several with one name, the one that is in use there already, or else the newest. */
    named(
      name: string,
      inUse: readonly (number | null)[],
      taken: readonly number[] = [],
    ): number | undefined {
      const namesakes = (byName.get(nameKey(name)) ?? [])
        .map(({ id }) => id)
        .filter((id) => !taken.includes(id));
      if (!byName.has(nameKey(name))) unknown.add(name);
      return inUse.find((id) => id !== null && namesakes.includes(id)) ?? namesakes[0];
    },
    onRow: (row: number, name: string): number[] =>
      (pictures?.get(row) ?? []).map((picture) => {
        const known = byHash.get(picture.hash);
        if (known !== undefined) return known;
        const id = ids.next('image');
        byHash.set(picture.hash, id);
        added.push({ ...picture, id, name });
        return id;
      }),
    warnOfUnknown(problems: Problems): void {
      const message = t(
        'Left out {count, plural, one {# image} other {# images}} that the library lacks: {names}. Upload them, and import the file again.',
        { count: unknown.size, names: someOf([...unknown].map((name) => name.slice(0, 60))) },
      );
      if (unknown.size > 0) problems.warnings.push({ code: 'unknown_images', message });
    },
  };
}

export type ImagePlanner = Awaited<ReturnType<typeof planImages>>;
