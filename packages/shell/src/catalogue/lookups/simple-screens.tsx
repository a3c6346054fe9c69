import {
  languages,
  materials,
  segments,
  sources,
  suppliers,
  tags,
  units,
} from '@varia/core/api/endpoints/lookups.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Compass, Factory, Languages, Layers, Lightbulb, Ruler, Tag } from 'lucide-react';
import { ContactsInput } from '../../platform/form/contacts-input.tsx';
import { part, type Field } from '../../platform/form/field.ts';
import { LongTextInput, NumberInput, TextInput } from '../../platform/form/inputs.tsx';
import { Note, Row } from '../../platform/form/layout.tsx';
import { TranslatedNameInput } from '../../platform/form/name-input.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';

const NameOnly = ({ form }: { form: { root: Field<{ name: string }> } }) => (
  <TextInput label="Name" field={part(form.root, 'name')} />
);

export const TagScreen = entryListScreen({
  resource: tags,
  icon: Tag,
  purpose: 'Your own labels for finding products again. Buyers never see them.',
  filter: 'tag',
  form: NameOnly,
});

export const UnitScreen = entryListScreen({
  resource: units,
  icon: Ruler,
  purpose: 'What a product is counted in, such as pcs, sets or metres.',
  filter: 'unit',
  columns: [
    { title: 'Decimals', width: 100, isNumeric: true, cell: ({ decimals }) => <Soft>{decimals}</Soft> },
  ],
  form: ({ form: { root } }) => (
    <Row>
      <TextInput label="Name" field={part(root, 'name')} />
      <NumberInput
        label="Decimals"
        hint="0 for whole quantities, or up to 3 for ones such as 37.5"
        field={part(root, 'decimals')}
      />
    </Row>
  ),
});

export const SourceScreen = entryListScreen({
  resource: sources,
  icon: Lightbulb,
  purpose: 'Where a design comes from: your own, a buyer’s, or a supplier’s range.',
  filter: 'source',
  form: NameOnly,
});

export const SegmentScreen = entryListScreen({
  resource: segments,
  icon: Compass,
  purpose: 'The market that a product is for, such as indoor, garden or contract.',
  filter: 'segment',
  form: NameOnly,
});

export const MaterialScreen = entryListScreen({
  resource: materials,
  icon: Layers,
  purpose: 'What products are made of. The picker filters by them.',
  filter: 'material',
  columns: [
    {
      title: 'Translations',
      hiddenWhen: 'narrow',
      cell: ({ translations }) => <Soft>{Object.values(translations).join(', ')}</Soft>,
    },
  ],
  form: ({ form }) => <TranslatedNameInput field={form.root} />,
});

export const LanguageScreen = entryListScreen({
  resource: languages,
  icon: Languages,
  purpose: 'The languages that names and descriptions are translated into.',
  filter: 'language',
  countColumn: { title: 'Translated' },
  columns: [
    {
      title: 'Code',
      width: 140,
      cell: ({ code, isDefault }) => (
        <>
          {code} {isDefault && <Badge tone="positive">Default</Badge>}
        </>
      ),
    },
  ],
  mergeNote: 'Where both have a text, the other’s stays.',
  form: ({ form: { root, record } }) => (
    <>
      <Row>
        <TextInput label="Name" field={part(root, 'name')} />
        <TextInput label="Code" hint="Such as de or pt-br" field={part(root, 'code')} />
      </Row>
      {record?.isDefault && (
        <Note>
          Names are entered in this language, and the others fall back to it. If yours are in another, change
          its name and code.
        </Note>
      )}
    </>
  ),
});

export const SupplierScreen = entryListScreen({
  resource: suppliers,
  icon: Factory,
  purpose: 'Who makes your products, whom to ask there, and how long they take.',
  filter: 'supplier',
  mergeNote: 'The other keeps its own address, lead time and contacts, and takes these where it has none.',
  columns: [
    {
      title: 'Contact',
      hiddenWhen: 'narrow',
      cell: ({ contacts: [first] }) => (
        <Soft>{[first?.name, first?.email || first?.phone].filter(Boolean).join(' · ')}</Soft>
      ),
    },
    {
      title: 'Lead time',
      width: 110,
      isNumeric: true,
      hiddenWhen: 'narrow',
      cell: ({ leadTimeDays }) => leadTimeDays !== null && formatCount(leadTimeDays, 'day'),
    },
  ],
  form: ({ form: { root } }) => (
    <>
      <Row>
        <TextInput label="Name" field={part(root, 'name')} />
        <NumberInput label="Lead time (days)" field={part(root, 'leadTimeDays')} />
      </Row>
      <LongTextInput label="Address" field={part(root, 'address')} />
      <ContactsInput field={part(root, 'contacts')} />
    </>
  ),
});
