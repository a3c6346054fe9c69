import type { FileDescription, ImportChoices } from '@varia/core/api/endpoints/imports.ts';
import { currencies, suppliers } from '@varia/core/api/endpoints/lookups.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAll } from '../../platform/data/server-data.ts';
import { part, type Field } from '../../platform/form/field.ts';
import { ChoiceInput } from '../../platform/form/inputs.tsx';
import { Card, Note } from '../../platform/form/layout.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import styles from './import.module.css';

const layouts = {
  own: 'Varia’s columns',
  shopify: 'Shopify export',
  woocommerce: 'WooCommerce export',
  other: 'Other columns',
};
const separators: Record<string, string> = { ',': 'commas', ';': 'semicolons', '\t': 'tabs', '|': 'bars' };
const encodings = [
  ['utf-8', 'UTF-8'],
  ['utf-16', 'UTF-16'],
  ['windows-1252', 'Western European'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['windows-1253', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1258', 'Vietnamese'],
  ['gbk', 'Simplified Chinese'],
  ['big5', 'Traditional Chinese'],
  ['shift_jis', 'Japanese'],
  ['macintosh', 'Older Mac'],
] as const;

const pairs = <Value extends string | number>(values: readonly Value[]) =>
  values.map((value) => [value, String(value)] as const);

interface FileCardProps {
  name: string;
  file: FileDescription | null | undefined;
  choices: Field<ImportChoices>;
  supplierId: Field<number | null>;
  onLeave: () => void;
}

export function FileCard({ name, file, choices, supplierId, onLeave }: FileCardProps) {
  const ours = useAll(currencies).data?.map(({ code }) => code) ?? [];
  const codes = [...new Set([...ours, ...Intl.supportedValuesOf('currency')])];
  const isSuppliers = supplierId.value !== null;

  /** It shows what was found until the user says otherwise. That may bring other columns, so the mapping starts anew. */
  function found<Key extends 'sheet' | 'headerRow' | 'encoding'>(
    key: Key,
    value: ImportChoices[Key],
  ): Field<ImportChoices[Key]> {
    return {
      value: choices.value[key] ?? value,
      errors: {},
      update: (change) =>
        choices.update((all) => ({
          ...all,
          headerRow: undefined,
          columns: undefined,
          priceColumn: undefined,
          decimalMarks: undefined,
          [key]: change(value),
        })),
    };
  }
  const actions = (
    <>
      {file && Object.keys(file.remembered).length > 0 && <Badge tone="positive">Choices as last time</Badge>}
      {file && <Badge>{layouts[file.layout]}</Badge>}
      <Button onClick={onLeave}>Choose another file</Button>
    </>
  );
  return (
    <Card title={name} actions={actions}>
      {file && (
        <>
          <Note>
            {[
              formatCount(file.rows, 'row'),
              file.pictures > 0 && formatCount(file.pictures, 'picture'),
              file.separator && `separated by ${separators[file.separator]}`,
            ]
              .filter(Boolean)
              .join(' · ')}
          </Note>
          <div className={styles.fields}>
            <ReferenceInput
              canCreate
              label="Supplier"
              placeholder="None: our own file"
              resource={suppliers}
              field={supplierId}
            />
            <ChoiceInput
              label="Currency"
              field={part(choices, 'currency')}
              choices={[[undefined, isSuppliers ? 'Choose…' : 'As in the file, or ours'], ...pairs(codes)]}
            />
            {isSuppliers && (
              <ChoiceInput
                label="Their price is"
                field={part(choices, 'priceIs')}
                choices={[
                  [undefined, 'Choose…'],
                  ['cost', 'Our cost'],
                  ['price', 'Our selling price'],
                ]}
              />
            )}
            <ChoiceInput
              label="Decimal mark"
              field={{
                ...part(choices, 'decimalMark'),
                update: (change) =>
                  choices.update((all) => ({
                    ...all,
                    decimalMark: change(all.decimalMark),
                    decimalMarks: undefined,
                  })),
              }}
              choices={[
                [undefined, choices.value.decimalMarks ? 'As answered, by column' : 'As the file shows'],
                ['.', 'Point: 1,234.50'],
                [',', 'Comma: 1.234,50'],
              ]}
            />
            {file.sheets.length > 1 && (
              <ChoiceInput
                label="Sheet"
                field={found('sheet', file.sheet ?? undefined)}
                choices={pairs(file.sheets)}
              />
            )}
            {file.encoding && (
              <ChoiceInput label="Encoding" field={found('encoding', file.encoding)} choices={encodings} />
            )}
            <ChoiceInput
              label="Header row"
              field={found('headerRow', file.headerRow)}
              choices={pairs(Array.from({ length: 50 }, (_, index) => index + 1))}
            />
          </div>
          {(isSuppliers || file.layout === 'other') && (
            <Note>
              {isSuppliers
                ? 'Rows are matched on this supplier’s own item numbers. New products become drafts, and those that you have keep their names.'
                : 'Is this a supplier’s sheet? Then choose the supplier, so that their item numbers stay apart from your SKUs.'}
            </Note>
          )}
        </>
      )}
      {file === null && Object.keys(choices.value).length > 0 && (
        <div className={styles.buttons}>
          <Button onClick={() => choices.update(() => ({}))}>Take back my choices</Button>
        </div>
      )}
    </Card>
  );
}
