import type { ProductFilter } from '@varia/core/contract/products.ts';
import type { Resource, StoredRecord } from '@varia/core/platform/api/resource.ts';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { MergeRules } from '../form/merge-rules.ts';
import type { RecordForm } from '../form/use-record-form.ts';
import type { Column } from '../lists/data-table.tsx';

/** What the screen of one kind of record has of its own. The shared screen does the rest. */
export interface ScreenDescription<
  Draft extends object,
  Row extends StoredRecord & Draft,
  Listed extends StoredRecord = Row,
> {
  resource: Resource<Draft, Row, Listed>;
  icon: LucideIcon;
  /** If it is not the plural. */
  title?: string;
  /** What these are for, in a sentence. */
  purpose: string;
  /** The product list's filter for one entry. */
  filter?: Exclude<keyof ProductFilter, 'q' | 'status' | 'missing'>;
  /** Of the column that counts the products which the filter finds. */
  countColumn?: Partial<Pick<Column<Listed, never>, 'title' | 'hiddenWhen'>>;
  columns?: Column<Listed, never>[];
  /** Its fields in a dialog, or the path of a page of its own. */
  form: ComponentType<{ form: RecordForm<Row, Draft> }> | string;
  /** The fields that the form does not show, given the others. */
  hiddenFields?: (draft: Draft) => (keyof Draft & string)[];
  dialogSize?: 'huge';
  /** What a merge does beyond moving every use. */
  mergeNote?: string;
  /** What goes with an entry that is deleted. */
  deleteNote?: string;
  mergeRules?: MergeRules<NoInfer<Draft>>;
  /** After two people's changes have been put together. */
  reconciled?(draft: Draft): Draft;
  /** What the user is to be asked before these values, which have passed the schema, are saved. */
  questionOn?(
    values: object,
    stored: Row | null,
  ): Promise<{ title: string; message: string; details: string[] } | null>;
  /** For documents: what their names are called, and the newest first. */
  isNumbered?: boolean;
  /** The screen that imports them. */
  importPath?: string;
  /** In place of the button that adds one. */
  newAction?: ReactNode;
}

/** What a form needs of it, whatever the list shows. */
export type FormDescription<Draft extends object, Row extends StoredRecord & Draft> = Omit<
  ScreenDescription<Draft, Row, StoredRecord>,
  'columns' | 'countColumn'
>;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
