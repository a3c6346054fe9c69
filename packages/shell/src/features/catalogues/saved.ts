import { catalogues } from '@varia/core/api/endpoints/catalogues.ts';
import type { RowOf } from '@varia/core/api/resource.ts';
import { askForText } from '@varia/ui/dialogs/dialogs.ts';
import { navigate, mayLeave } from '../../app/location.ts';
import { paths } from '../../app/paths.ts';
import { fieldsIn } from '../../resource/lookup/use-lookup-form.ts';
import { showProblem, write } from '../../resource/server-data.ts';

export type Catalogue = RowOf<typeof catalogues>;

export const templateNames = { 1: 'Lookbook', 2: 'Trade catalogue' };

export const addressOf = (template: 1 | 2, id?: number) =>
  (template === 1 ? paths.catalogBuilder1 : paths.catalogBuilder2) + (id ? `?id=${id}` : '');

export async function duplicate(original: Catalogue): Promise<void> {
  const name = await askForText(
    { title: `Duplicate “${original.name}”`, okLabel: 'Duplicate' },
    {
      label: 'Name of the copy',
      initialValue: `${original.name} (copy)`,
      isValid: (text) => text.trim() !== '',
    },
  );
  if (name === null || !(await mayLeave(paths.catalogues))) return;
  await write(catalogues.create, { ...fieldsIn(catalogues.blank, original), name }).then(
    ({ template, id }) => navigate(addressOf(template, id)),
    (error: unknown) => showProblem('No copy was made', error),
  );
}
