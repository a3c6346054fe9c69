import {
  blankCompany,
  CompanyFieldsSchema,
  getCompany,
  updateCompany,
  type Company,
} from '@varia/core/api/endpoints/packing.ts';
import { validate } from '@varia/core/validation/rules.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { ImageInput } from '../../catalogue/images/image-input.tsx';
import { write } from '../../platform/data/server-data.ts';
import { useMayCall } from '../../platform/data/use-may-call.ts';
import { part } from '../../platform/form/field.ts';
import { LongTextInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, EditableIf, Note, Row } from '../../platform/form/layout.tsx';
import { RecordPage } from '../../platform/form/record-frame.tsx';
import { useRecordForm } from '../../platform/form/use-record-form.ts';
import { Loaded } from '../../platform/lists/loaded.tsx';
import { fieldsIn } from '../../platform/records/use-entry-form.ts';

function Editor({ company }: { company: Company }) {
  const form = useRecordForm({
    record: company,
    draftOf: (stored) => fieldsIn<Omit<Company, 'version' | 'logo'>>(blankCompany(), stored ?? company),
    check: (draft) => validate(CompanyFieldsSchema, draft),
    save: (values, stored) => write(updateCompany, { ...values, version: (stored ?? company).version }),
    reload: () => api.call(getCompany, {}),
  });
  const { root } = form;
  return (
    <RecordPage form={form} title="Company">
      <EditableIf may={useMayCall(updateCompany)}>
        <Columns
          aside={
            <Card title="Logo">
              <ImageInput label="Logo" field={part(root, 'logoId')} />
            </Card>
          }
        >
          <Card title="Your details">
            <Note>They head every document, and fill in the shipper of a new packing list.</Note>
            <TextInput label="Name" field={part(root, 'name')} />
            <LongTextInput label="Address" field={part(root, 'address')} />
            <Row>
              <TextInput label="Phone" field={part(root, 'phone')} />
              <TextInput label="Email" field={part(root, 'email')} />
              <TextInput label="Website" field={part(root, 'website')} />
              <TextInput label="Tax number" field={part(root, 'taxNumber')} />
            </Row>{' '}
            <LongTextInput
              label="Bank details"
              hint="Each new order starts with these, for its papers."
              field={part(root, 'bankDetails')}
            />
          </Card>
        </Columns>
      </EditableIf>
    </RecordPage>
  );
}

export function CompanyScreen() {
  return (
    <Loaded what="company" query={useAnswer(getCompany, {})}>
      {(company) => <Editor company={company} />}
    </Loaded>
  );
}
