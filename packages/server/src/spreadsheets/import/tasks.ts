import type { applyImport, ImportChoices } from '@varia/core/contract/imports.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { byRow, describeProblem } from '../../catalogue/plan/problems.ts';
import { type Caller } from '../../platform/callers/caller.ts';
import { once, type CallKey } from '../../platform/db/once.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { writeSpreadsheet } from '../export/spreadsheet.ts';
import { importFile, tryFile, type ApplyRequest, type ImportRequest } from './import-file.ts';
import { previewOf } from './preview.ts';
import { changesOf, refusedRowsOf } from './reports.ts';
import { summaryOf } from './summary.ts';
import { undoImport, type UndoRequest } from './undo-import.ts';
import { loadUpload } from './uploads.ts';

interface Uploaded {
  id: string;
  choices: ImportChoices;
  caller: Caller;
}

const requestOf = async (
  { id, choices, caller }: Uploaded,
  { files, report }: TaskContext,
): Promise<ImportRequest> => ({
  content: await loadUpload(files, caller, id),
  choices,
  caller,
  report,
});

export const preview = async (input: Uploaded, context: TaskContext) =>
  tryFile(context, await requestOf(input, context), previewOf);

export async function writeReport(input: Uploaded & { of: 'refused' | 'changes' }, context: TaskContext) {
  const sheet = await tryFile(
    context,
    await requestOf(input, context),
    input.of === 'refused' ? refusedRowsOf : changesOf,
  );
  return writeSpreadsheet(sheet, 'xlsx');
}

interface Keyed {
  callKey: CallKey | null;
}

export function apply(
  input: Uploaded & Keyed & Omit<ApplyRequest, keyof ImportRequest>,
  context: TaskContext,
) {
  return once<OutputOf<typeof applyImport>>(context.database, input.callKey, async (database, keepAnswer) => {
    const request = { ...input, ...(await requestOf(input, context)), keepAnswer };
    const { isApplied, importId, outcome, errors } = await importFile({ ...context, database }, request);
    if (isApplied) return { ...summaryOf(outcome), importId };
    const denied = errors.find(({ code }) => code === 'not_permitted');
    if (denied) throw new ApiError(403, { code: denied.code, message: denied.message });
    throw conflict(
      'refused',
      t('Nothing was imported. {errors}', {
        errors: byRow(errors).slice(0, 3).map(describeProblem).join(' '),
      }),
    );
  });
}

export const undoAmong =
  (lookups: UndoRequest['lookups']) => (input: Keyed & Omit<UndoRequest, 'lookups'>, context: TaskContext) =>
    once<Awaited<ReturnType<typeof undoImport>>>(context.database, input.callKey, (database, keepAnswer) =>
      undoImport({ ...context, database }, { ...input, lookups, keepAnswer }, context.report),
    );
