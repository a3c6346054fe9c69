import { blankDesign, type DatedDesign, type Design } from '@varia/core/api/endpoints/catalogues.ts';
import { t } from '@varia/core/i18n/translate.ts';
import pLimit from 'p-limit';
import { printCopy } from '../../catalogue/images/print-copy.ts';
import { conflict, notFound, someOf, unknownReference } from '../../platform/errors/refusals.ts';
import type { MadeFile } from '../../platform/files/made-file.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { missingIds } from '../../platform/records/references.ts';
import { composeCatalogue, composeSheet } from './compose.ts';
import { gather, refuseIfTooLong } from './gather.ts';

async function print(
  { wanted, withoutFont, pdf }: ReturnType<typeof composeCatalogue>,
  { files, report }: TaskContext,
): Promise<Buffer> {
  if (withoutFont.length > 0)
    throw conflict(
      'no_font',
      t(
        'The PDF has no font for {withoutFont}. Change the text, or put a font for it in the folder "fonts" of the server’s data folder.',
        { withoutFont: withoutFont.map((text) => `“${text}”`).join(', ') },
      ),
    );
  const pictures = new Map<string, Buffer>();
  await pLimit(6).map(wanted, async ([file, { fileName, pixels }]) => {
    report(t('Preparing photographs'), pictures.size / wanted.size);
    pictures.set(file, await printCopy(files, fileName, pixels));
  });
  report(t('Setting the pages'));
  const content = pdf(pictures);
  report(t('Sending'));
  return content;
}

export async function renderCatalogue(design: DatedDesign, context: TaskContext): Promise<MadeFile> {
  context.report(t('Reading the products'));
  const gathered = await context.database.read(async (queries) => {
    const missing = await missingIds(queries, 'product', design.productIds);
    if (missing.length > 0)
      throw unknownReference(
        'productIds',
        t('There is no product with the id {id}.', { id: someOf(missing.map(String)) }),
      );
    return gather(queries, design);
  });
  if (gathered.sections.length === 0)
    throw conflict(
      'nothing_to_offer',
      t('The catalogue has no product that is active and open to this customer.'),
    );
  refuseIfTooLong(gathered, design);
  return {
    name: design.title || 'Catalogue',
    format: 'pdf',
    content: await print(composeCatalogue(gathered, design, context.location), context),
  };
}

export async function renderProductSheet(
  { id, languageId, paper }: { id: number; languageId?: number; paper: Design['paper'] },
  context: TaskContext,
): Promise<MadeFile> {
  const design = { ...blankDesign, productIds: [id], languageId: languageId ?? null, paper };
  const gathered = await context.database.read((queries) =>
    gather(queries, design, { isUnrestricted: true }),
  );
  const product = gathered.sections[0]?.products[0];
  if (gathered.withheld.length > 0)
    throw conflict('nothing_to_offer', t('The product has no active variation.'));
  if (!product) throw notFound(t('There is no product with the id {id}.', { id }));
  return {
    name: product.code,
    format: 'pdf',
    content: await print(composeSheet(gathered, product, design, context.location), context),
  };
}
