import type { ImportChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { blankAmounts } from '@varia/core/platform/validation/marks.ts';
import {
  imageExists,
  prepareImage,
  removeImageFiles,
  type PreparedImage,
} from '../../catalogue/images/store.ts';
import { applyPlan } from '../../catalogue/plan/apply-plan.ts';
import type { Plan } from '../../catalogue/plan/plan.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { CatalogueRows } from '../../catalogue/plan/rows.ts';
import { loggedFields, productRules, variationRules } from '../../catalogue/stored/change-rules.ts';
import { permissionsOf, traitsOf, type Caller } from '../../platform/callers/caller.ts';
import { notPermitted } from '../../platform/callers/not-permitted.ts';
import { permissionRefusal } from '../../platform/changes/permitted.ts';
import { type Author } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { KeepAnswer } from '../../platform/db/once.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import type { Report } from '../../platform/jobs/task-context.ts';
import { refreshColumns } from '../../platform/records/rows.ts';
import { customerLookup } from '../../pricing/customers/customer-lookup.ts';
import { planWithoutRefused, type Outcome } from '../plan/plan-file.ts';
import { readCatalogueFile, type Reading } from '../read/read-file.ts';
import { lastQuestions } from './last-questions.ts';
import { recordImport, type Summary } from './store.ts';
import { fingerprintOf, summaryOf } from './summary.ts';
import { loadKnown, remember } from '../read/layouts.ts';
import { loadDefaults } from '../../catalogue/stored/currencies.ts';

export interface ImportRequest {
  content: Buffer;
  choices: ImportChoices;
  caller: Caller;
  report: Report;
}

export interface ApplyRequest extends ImportRequest {
  fileName: string;
  skipRefused: boolean;
  /** That of the preview that was agreed to. */
  fingerprint?: string;
  keepAnswer?: KeepAnswer<Summary & { importId: number | null }>;
}

/** Without an `outcome`, the errors hold an obstacle. */
export interface Attempt extends Problems, Pick<Reading, 'file' | 'table'> {
  outcome?: Outcome;
}

/** Even "unchanged" would tell a user who does not see costs that they have guessed one. */
function namesCosts({ products, notes }: CatalogueRows, { supplier, priceIs }: ImportChoices): boolean {
  const costs = Object.keys(blankAmounts(loggedFields, 'cost'));
  const givesCost = (row: object) => costs.some((name) => Reflect.get(row, name) !== undefined);
  const isPriceACost = supplier !== undefined && priceIs === 'cost';
  return (
    products.some(
      (product) =>
        givesCost(product) ||
        product.variations.some(
          (row) =>
            givesCost(row) || row.calculated?.some(Boolean) || (isPriceACost && row.price !== undefined),
        ),
    ) ||
    [...(notes?.values() ?? [])].some(({ cleared }) =>
      cleared.some((each) => each.kind === 'field' && costs.includes(each.name)),
    )
  );
}

function* changesIn({ products, variations }: Plan) {
  for (const { before, after } of products)
    yield { entity: 'product', rules: productRules, label: after.name, before, after };
  for (const { before, after } of variations)
    yield { entity: 'variation', rules: variationRules, label: after.sku, before, after };
}

async function read(
  { database }: Installation,
  { content, choices, caller, report }: ImportRequest,
  { keepsCells = false } = {},
) {
  report(t('Reading the file'));
  const problems: Problems = { warnings: [], errors: [] };
  const known = await database.read(async (queries) => ({
    ...(await loadKnown(queries, { kind: 'products' })),
    baseCurrency: (await loadDefaults(queries)).currency,
  }));
  let { rows, table: cells, ...reading } = await readCatalogueFile(content, choices, known, problems);
  const file = reading.file;
  const table = keepsCells ? cells : undefined;
  /** After the last attempt the rows are let go, since they take as much memory as the plan. */
  async function attempt(queries: Queries, { isLast = false } = {}): Promise<Attempt> {
    report(t('Comparing with the catalogue'));
    if (!rows || !file) return { file, table, ...problems };
    if (!permissionsOf(caller).seesCosts && namesCosts(rows, reading.choices))
      return {
        file,
        table,
        warnings: [],
        errors: [
          {
            code: 'not_permitted',
            message: notPermitted('seesCosts', (permission) =>
              t('Importing costs or margins needs the permission {permission}.', { permission }),
            ).message,
          },
        ],
      };

    const outcome = await planWithoutRefused(queries, rows, problems, {
      ...reading.choices,
      mayAddTemplates: traitsOf(caller).isAdmin,
    });
    if (isLast) rows = undefined;
    const refusal = permissionRefusal(caller, changesIn(outcome.plan));
    if (refusal)
      return { file, table, warnings: [], errors: [{ code: 'not_permitted', message: refusal.message }] };

    const { questions, suppliers } = await lastQuestions(queries, outcome.plan, reading);
    if (questions.length > 0)
      return { file: { ...file, suppliers }, warnings: problems.warnings, errors: questions };
    return { file, table, warnings: outcome.warnings, errors: outcome.errors, outcome };
  }
  return { ...reading, attempt, hasPictures: Boolean(rows?.pictures?.size), isReadable: rows !== undefined };
}

/** Reads and plans, and hands the result to `use` on the same snapshot. Nothing is written. */
export async function tryFile<Result>(
  installation: Installation,
  request: ImportRequest,
  use: (attempt: Attempt, queries: Queries, caller: Caller) => Result | Promise<Result>,
): Promise<Result> {
  const { attempt } = await read(installation, request, { keepsCells: true });
  return installation.database.read(async (queries) => use(await attempt(queries), queries, request.caller));
}

const stale = () =>
  conflict(
    'stale',
    t('The catalogue has changed since the preview, so nothing was imported. Look at the new preview.'),
  );

/** The whole pipeline. Unless `isApplied`, nothing was written. `importId` is null if nothing changed. */
export async function importFile(
  installation: Installation,
  request: ApplyRequest,
): Promise<Attempt & { isApplied: boolean; importId: number | null }> {
  const { database, files } = installation;
  const { caller, fileName, skipRefused, fingerprint, report } = request;
  const { attempt, lesson, hasPictures, isReadable } = await read(installation, request);
  const mayApply = ({ errors }: Outcome) => skipRefused || errors.length === 0;
  const prepared = new Map<string, PreparedImage>();
  try {
    // Pictures are slow, so they are made ready before the write, which holds up all others.
    if (hasPictures || !isReadable) {
      const ahead = await database.read(attempt);
      if (!ahead.outcome || !mayApply(ahead.outcome)) return { ...ahead, isApplied: false, importId: null };
      const { images } = ahead.outcome.plan;
      for (const { name, content, hash } of images) {
        report(t('Preparing pictures'), prepared.size / images.length);
        prepared.set(hash, await prepareImage(installation, `${name.replace(/[/\\]/g, ' ')}.jpg`, content));
      }
    }
    // Planned inside the write, so that nothing can change between the plan and its application.
    return await database.write(async (queries) => {
      const { outcome, ...result } = await attempt(queries, { isLast: true });
      if (outcome && fingerprint !== undefined && fingerprintOf(outcome) !== fingerprint) throw stale();
      if (!outcome || !mayApply(outcome)) return { ...result, outcome, isApplied: false, importId: null };
      if (outcome.plan.images.some(({ hash }) => !prepared.has(hash))) throw stale();
      const onProgress = (share: number) => report(t('Saving'), share);
      onProgress(0);
      const author: Author = { caller, action: 'import', fileName };
      const importId = await applyPlan(
        { queries, dialect: database.dialect, author, onProgress },
        outcome.plan,
        prepared,
      );
      // Customers belong to a layer above the planner, and only their own kind knows what they are found by.
      await refreshColumns(
        queries,
        customerLookup,
        outcome.plan.lookups.customer.map(({ id }) => id),
      );
      if (importId !== null) await recordImport(queries, importId, summaryOf(outcome));
      if (lesson) await remember(queries, { kind: 'products' }, lesson);
      await request.keepAnswer?.(queries, { ...summaryOf(outcome), importId });
      onProgress(1);
      return { ...result, outcome, isApplied: true, importId };
    });
  } finally {
    for (const image of prepared.values())
      if (!(await database.read((queries) => imageExists(queries, image.fileName))))
        await removeImageFiles(files, image.fileName);
  }
}
