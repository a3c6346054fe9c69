import { downloadPackingList, type PackingList } from '@varia/core/contract/packing-lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { orNone, wholeNumber } from '@varia/core/platform/validation/fields.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import {
  fitsCartonLabel,
  labelSheets,
  LabelSheetSchema,
  usualSheets,
} from '@varia/core/print/label-sheets.ts';
import { Menu, type MenuItem } from '@varia/ui/controls/menu.tsx';
import { Barcode, Container, Download, FileSpreadsheet, FileText, Package } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { download } from '../../platform/data/download.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { part, useField } from '../../platform/form/field.ts';
import { ChoiceInput } from '../../platform/form/inputs.tsx';
import { Row } from '../../platform/form/layout.tsx';
import { NumberInput, WHOLE } from '../../platform/form/number-input.tsx';
import { unlessUnsaved } from '../documents/download-button.tsx';

type LabelKind = keyof typeof usualSheets;

const RangeSchema = v.object({
  first: orNone(wholeNumber(1, 2 ** 31 - 1)),
  last: orNone(wholeNumber(1, 2 ** 31 - 1)),
});

function LabelDialog({
  list: { id, name },
  document,
  onClose,
}: {
  list: PackingList;
  document: LabelKind;
  onClose: () => void;
}) {
  const isCartons = document === 'labels';
  const sheet = useField(usualSheets[document]);
  const range = useField({ first: '', last: '' });
  const checked = validate(RangeSchema, range.value);
  const root = { ...range, errors: checked.valid ? {} : checked.errors };
  const title = isCartons ? t('Carton labels') : t('Product labels');

  async function save({ first, last }: v.InferOutput<typeof RangeSchema>) {
    const input = {
      id,
      format: 'pdf',
      document,
      sheet: sheet.value,
      first: first ?? undefined,
      last: last ?? undefined,
    } as const;
    return (await download(downloadPackingList, input, `${name} ${title.toLowerCase()}.pdf`)) || null;
  }
  return (
    <ActionDialog
      title={title}
      message={
        isCartons
          ? t('One for each carton. Print at 100 %, and not “fit to page”.')
          : t('One for each piece. Print at 100 %, and not “fit to page”.')
      }
      okLabel={t('Download')}
      act={checked.valid ? () => save(checked.value) : undefined}
      onClose={onClose}
    >
      <ChoiceInput
        label={t('Labels')}
        field={sheet}
        choices={LabelSheetSchema.options
          .filter((each) => !isCartons || fitsCartonLabel(each))
          .map((each) => [each, t(labelSheets[each].name)])}
      />
      <Row>
        <NumberInput
          label={t('From label')}
          placeholder={t('The first')}
          holds={WHOLE}
          field={part(root, 'first')}
        />
        <NumberInput
          label={t('To label')}
          placeholder={t('The last')}
          holds={WHOLE}
          field={part(root, 'last')}
        />
      </Row>
    </ActionDialog>
  );
}

/** What goes with a shipment besides its packing list. */
export function ShippingPapers({ list, isDirty }: { list: PackingList; isDirty: boolean }) {
  const [labels, setLabels] = useState<LabelKind | null>(null);
  const item = (label: string, icon: MenuItem['icon'], act: () => unknown) => ({
    label,
    icon,
    onSelect: unlessUnsaved(isDirty, act),
  });
  const invoice = (format: 'pdf' | 'xlsx') => () =>
    download(
      downloadPackingList,
      { id: list.id, format, document: 'invoice' },
      `${list.name} invoice.${format}`,
    );
  return (
    <>
      <Menu
        label={t('More papers')}
        look="plain"
        trigger={
          <>
            <Download /> {t('More papers')}
          </>
        }
        items={[
          item(t('Commercial invoice, PDF'), FileText, invoice('pdf')),
          item(t('Commercial invoice, Excel'), FileSpreadsheet, invoice('xlsx')),
          item(t('Load plan, PDF'), Container, () =>
            download(
              downloadPackingList,
              { id: list.id, format: 'pdf', document: 'load-plan' },
              `${list.name} load plan.pdf`,
            ),
          ),
          item(t('Carton labels…'), Package, () => setLabels('labels')),
          item(t('Product labels…'), Barcode, () => setLabels('product-labels')),
        ]}
      />
      {labels && <LabelDialog list={list} document={labels} onClose={() => setLabels(null)} />}
    </>
  );
}
