import { listImages } from '@varia/core/contract/images.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';

/** Finds each of these images by its id, once it has been loaded. */
export function useImages(ids: readonly number[]) {
  const id = [...new Set(ids)].toSorted((a, b) => a - b).slice(0, limits.pageSize);
  const { data } = useAnswer(listImages, id.length > 0 ? { id, pageSize: limits.pageSize } : null, {
    keepsPrevious: true,
  });
  return (wanted: number | null) => data?.items.find((image) => image.id === wanted) ?? null;
}
