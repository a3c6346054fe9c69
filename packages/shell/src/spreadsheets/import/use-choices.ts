import type { FileDescription, ImportChoices } from '@varia/core/contract/imports.ts';
import { suppliers } from '@varia/core/contract/lookups.ts';
import { useState } from 'react';
import { useEntries } from '../../platform/data/server-data.ts';
import type { Field } from '../../platform/form/field.ts';
import { withLastTime } from '../../platform/sheets/use-preview.ts';

/** What the user has chosen. The server adds the choices of last time by itself. */
export function useChoices() {
  const [{ chosen, supplierId }, setState] = useState<{ chosen: ImportChoices; supplierId: number | null }>({
    chosen: {},
    supplierId: null,
  });
  const [supplier] = useEntries(suppliers, supplierId === null ? [] : [supplierId]);

  function fieldsWith(remembered?: FileDescription['remembered']) {
    const lastId = chosen.afresh ? undefined : remembered?.supplierId;
    const shown = { chosen: withLastTime(chosen, remembered), supplierId: supplierId ?? lastId ?? null };
    const choices: Field<ImportChoices> = {
      value: shown.chosen,
      errors: {},
      update: (change) => setState({ ...shown, chosen: change(shown.chosen) }),
    };
    const supplierField: Field<number | null> = {
      value: shown.supplierId,
      errors: {},
      update: (change) => setState({ ...shown, supplierId: change(shown.supplierId) }),
    };
    return { choices, supplierField };
  }
  /** `isReady` is false while the supplier's name is being looked up. */
  return {
    request: { ...chosen, supplier: supplier?.name },
    isReady: supplierId === null || supplier !== undefined,
    fieldsWith,
  };
}
