import type { upsertCustomers as endpoint } from '@varia/core/contract/sync.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { countsOf } from '../../catalogue/plan/plan.ts';
import { byRow, type PlanProblems } from '../../catalogue/plan/problems.ts';
import type { Write } from '../../platform/changes/store.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { languageFinder, planCustomers, saveCustomers, type CustomerRow } from './plan-customers.ts';

/** Nobody previews an upsert, so one customer of the ERP's must not take over another that has the same code. */
const keepErpId: CustomerRow['amend'] = ({ erpId }, before) =>
  before?.erpId && erpId && erpId !== before.erpId
    ? t(
        'The customer “{name}” has this code, and the ERP id {erpId}. If they are the same, empty that id first',
        { name: before.name, erpId: before.erpId },
      )
    : {};

export async function upsertCustomers(
  write: Write,
  { items }: ParsedInputOf<typeof endpoint>,
): Promise<OutputOf<typeof endpoint>> {
  const problems: PlanProblems = {
    warnings: [],
    errors: [],
    placeOf: (index) => t('Item {index}', { index }),
  };
  const languageOf = await languageFinder(write.queries);
  const rows = items.map(({ language, ...fields }, row) => {
    const refuse = (message: string) => problems.errors.push({ code: 'invalid', row, message });
    const languageId = typeof language === 'string' ? languageOf(language) : language;
    if (!fields.code && !fields.erpId) refuse(t('Give its code or its ERP id.'));
    if (language && !languageId) refuse(t('There is no language "{language}". Add it first.', { language }));
    return { row, fields: { ...fields, languageId }, amend: keepErpId };
  });
  const plan = await planCustomers(write.queries, rows, write.author.caller, problems);
  const errors = byRow(problems.errors).slice(0, limits.namedProblems);
  if (errors.length > 0)
    throw invalidInput(Object.fromEntries(errors.map(({ row = 0, message }) => [`items.${row}`, message])));
  return {
    customers: countsOf(plan),
    items: plan.map(({ after: { id, code, erpId } }) => ({ id, code, erpId })),
    importId: await saveCustomers(write, plan),
  };
}
