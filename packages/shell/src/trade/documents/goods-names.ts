import { getGoodsNames } from '@varia/core/contract/overviews.ts';
import { currentLanguage, t } from '@varia/core/platform/i18n/translate.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { createContext, useMemo } from 'react';

type NameOf = (variationId: string | null, line: { name: string; language?: string }) => string;

/** Gives the name to show for a line: its own, unless that was taken in another language than the user's. */
export const GoodsNamesContext = createContext<NameOf>((_id, { name }) => name);

export function useGoodsNames(variationIds: readonly string[]): NameOf {
  const ids = [...new Set(variationIds)];
  const input = ids.length > 0 ? { ids, language: currentLanguage() } : null;
  const { data } = useAnswer(getGoodsNames, input, { keepsPrevious: true });
  return useMemo(() => {
    const names = new Map<string | null, string>(data?.items.map(({ id, name }) => [id, name]));
    return (id, { name, language }) => (language === data?.language ? name : (names.get(id) ?? name));
  }, [data]);
}

/** Any other unit is named as its maker has named it. */
export const unitName = (unit: string | undefined) => (unit === 'pcs' ? t('pcs') : unit);
