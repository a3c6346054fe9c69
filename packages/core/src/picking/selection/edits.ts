import { addQuantity, lineOf, remove, setQuantity, tick, type HeldOption, type List } from './lists.ts';

export interface Amount {
  option: HeldOption;
  quantity: number;
}

/** What a user does to a list. It is data, so that it can wait for a host's lines, and outlast a reload. */
export type Edit =
  | { type: 'tick'; option: HeldOption }
  /** Either adds the variations that the list lacks. */
  | { type: 'set' | 'add'; amounts: Amount[] }
  | { type: 'remove'; ids: string[] };

export function applyEdit(list: List, edit: Edit): List {
  if (edit.type === 'tick') return tick(list, edit.option);
  if (edit.type === 'remove') return remove(list, edit.ids);
  const change = edit.type === 'set' ? setQuantity : addQuantity;
  return edit.amounts.reduce((edited, { option, quantity }) => change(edited, option, quantity), list);
}

/** Copies these lines at their quantities. What the host gave with them stays behind. */
export function copyOf(lines: List): Edit {
  const amounts = lines.map(({ givenPrice: _price, meta: _meta, ...option }) => ({
    option,
    quantity: option.quantity,
  }));
  return { type: 'set', amounts };
}

/** Edits with the same outcome as those that gave this list, which change nothing when made on it again. */
export function asRepeatable(edits: readonly Edit[], list: List): Edit[] {
  if (edits.length === 0) return [];
  const ids = edits.flatMap((edit) =>
    edit.type === 'remove'
      ? edit.ids
      : edit.type === 'tick'
        ? edit.option.id
        : edit.amounts.map(({ option }) => option.id),
  );
  return [
    { type: 'remove', ids: ids.filter((id) => !lineOf(list, id)) },
    copyOf(ids.flatMap((id) => lineOf(list, id) ?? [])),
  ];
}
