import type { Design, OutlineEntry } from '@varia/core/contract/catalogues.ts';
import { imageOrNull } from '../../platform/files/image-addresses.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { gather, photographsOf } from './gather.ts';

export async function outlineCatalogue(
  design: Design,
  { database }: TaskContext,
): Promise<{ products: OutlineEntry[] }> {
  const { sections, withheld, audience } = await database.read((queries) => gather(queries, design));
  const printed = sections.flatMap(({ name: section, products }) =>
    products.map((product): OutlineEntry => {
      const { id, name, variations, isTranslated } = product;
      const [photograph = null] = photographsOf(product);
      const priced = design.showsPrices ? variations : [];
      const lacks = [
        photograph === null && ('photograph' as const),
        priced.some(({ price }) => price === null) && ('price' as const),
        priced.some(({ currency }) => currency !== (audience.currency ?? currency)) &&
          ('exchange rate' as const),
        (!isTranslated.name || (design.template === 1 && !isTranslated.description)) &&
          ('translation' as const),
      ].filter((gap) => gap !== false);
      return {
        id,
        name,
        image: imageOrNull(photograph),
        section,
        variations: variations.length,
        withheld: null,
        lacks,
      };
    }),
  );
  return {
    products: [
      ...printed,
      ...withheld.map(({ id, name, reason }) => ({
        id,
        name,
        image: null,
        section: '',
        variations: 0,
        withheld: reason,
        lacks: [],
      })),
    ],
  };
}
