import { PackingFieldsSchema, readLineQuantity } from '@varia/core/catalogue/packing/packing-fields.ts';
import type { Goods } from '@varia/core/catalogue/packing/packing.ts';
import { takeSnapshots, type packingLists, type Snapshot } from '@varia/core/contract/packing-lists.ts';
import type { InputOf } from '@varia/core/platform/api/endpoint.ts';
import type { DraftOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { KilogramsSchema } from '@varia/core/platform/validation/fields.ts';
import { newKey } from '@varia/core/platform/validation/row-ids.ts';
import { showReport } from '@varia/ui/dialogs/dialogs.ts';
import { api } from '@varia/ui/session/session-state.ts';
import * as v from 'valibot';

export type PackingListDraft = DraftOf<typeof packingLists>;
export type LineDraft = PackingListDraft['lines'][number];

/** A line as far as it can be reckoned with. One whose quantity is mistyped counts as unknown, never as none. */
export type ReadLine = Goods &
  Pick<LineDraft, 'containerKey' | 'cost' | 'costCurrency'> & { draft: LineDraft; problem?: string };

export interface LineDialogProps {
  line: ReadLine;
  onChange: (change: (lines: LineDraft[]) => LineDraft[]) => void;
  onClose: () => void;
}

// A keystroke replaces one line of a thousand, so each is read once.
const read = new WeakMap<LineDraft, ReadLine>();

export function readLine(draft: LineDraft): ReadLine {
  let line = read.get(draft);
  if (line) return line;
  const { quantity = 0, problem } = readLineQuantity(draft.quantity, draft);
  const packing = v.safeParse(PackingFieldsSchema, draft.packing);
  const weight = v.safeParse(KilogramsSchema, draft.netWeightKg);
  line = {
    ...draft,
    draft,
    quantity,
    packing: !problem && packing.success ? packing.output : null,
    netWeightKg: weight.success ? weight.output : null,
    problem,
  };
  read.set(draft, line);
  return line;
}

const lineOf = (snapshot: Snapshot): LineDraft => ({
  ...snapshot,
  key: newKey(),
  buyerOrder: '',
  buyerItem: '',
  containerKey: null,
});

type Wanted = InputOf<typeof takeSnapshots>['lines'][number];

/** Today's data for these variations and bundles. Any that have been deleted are named. */
export async function fetchLines(wanted: readonly Wanted[]): Promise<LineDraft[]> {
  const { lines, unknown } = await api.call(takeSnapshots, {
    lines: wanted.map(({ id, sku, quantity, bundle }) => ({ id, sku, quantity, bundle })),
  });
  if (unknown.length > 0)
    void showReport({
      title: t('Some lines were left out'),
      message: t('The catalogue no longer has:'),
      details: unknown,
    });
  return lines.map(lineOf);
}
