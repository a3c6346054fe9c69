import { type ApiKey, createApiKey, listApiKeys, revokeApiKey } from '@varia/core/contract/api-keys.ts';
import type { InputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatMoment } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { TextField } from '@varia/ui/controls/text-field.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { Ban, KeyRound } from 'lucide-react';
import { useState } from 'react';
import { showProblem, write } from '../../platform/data/server-data.ts';
import { usePageQuery } from '../../platform/data/use-page-query.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { part, useField, withoutRequired } from '../../platform/form/field.ts';
import { ChoiceInput, TextInput } from '../../platform/form/inputs.tsx';
import { Row } from '../../platform/form/layout.tsx';
import { type Column, DataTable } from '../../platform/lists/data-table.tsx';
import { ListPage, Soft } from '../../platform/lists/list-page.tsx';
import { ListSearch } from '../../platform/lists/list-search.tsx';
import { useAddressState } from '../../platform/navigation/address-state.ts';
import { NewButton } from '../../platform/records/list-parts.tsx';

const accessLabels = { read: t('Reads'), write: t('Reads and writes') };

const columns: Column<ApiKey, never>[] = [
  { title: t('Name'), cell: ({ name }) => name },
  { title: t('Access'), width: 140, hiddenWhen: 'narrow', cell: ({ access }) => accessLabels[access] },
  {
    title: t('Made'),
    hiddenWhen: 'narrow',
    cell: ({ createdAt, createdBy }) => (
      <Soft>{t('{date} by {createdBy}', { date: formatMoment(createdAt), createdBy })}</Soft>
    ),
  },
  {
    title: t('Last used'),
    width: 150,
    cell: ({ lastUsedAt }) => <Soft>{lastUsedAt ? formatMoment(lastUsedAt) : t('Never')}</Soft>,
  },
];

function NewKeyDialog({ onMade, onClose }: { onMade: (key: string) => void; onClose: () => void }) {
  const draft = useField<InputOf<typeof createApiKey>>({ name: '', access: 'read' });
  const checked = validate(createApiKey.input, draft.value);
  const root = { ...draft, errors: checked.valid ? {} : withoutRequired(checked.errors) };
  return (
    <ActionDialog
      title={t('New API key')}
      message={t('A key sees costs. It can never manage users or keys.')}
      okLabel={t('Make the key')}
      act={checked.valid ? async () => onMade((await write(createApiKey, checked.value)).key) : undefined}
      onClose={onClose}
    >
      <Row>
        <TextInput
          label={t('Name')}
          hint={t('Its changes stand in the log under this.')}
          field={part(root, 'name')}
        />
        <ChoiceInput
          label={t('Access')}
          field={part(root, 'access')}
          choices={[
            ['read', accessLabels.read],
            ['write', accessLabels.write],
          ]}
        />
      </Row>
    </ActionDialog>
  );
}

function ShownKey({ secret, onClose }: { secret: string; onClose: () => void }) {
  const copy = () =>
    navigator.clipboard.writeText(secret).then(
      () => notify(t('Copied')),
      () => notify(t('Select the key, and copy it with the keyboard.')),
    );
  return (
    <Dialog
      title={t('Copy the key now')}
      message={t(
        'It is not stored, and cannot be shown again. A program sends it as “Authorization: Bearer …”.',
      )}
      size="wide"
      isPersistent
      onDismiss={onClose}
    >
      <TextField
        label={t('Key')}
        readOnly
        value={secret}
        onChange={() => null}
        onFocus={({ target }) => target.select()}
      />
      <DialogActions>
        {isSecureContext && <Button onClick={() => void copy()}>{t('Copy')}</Button>}
        <Button look="primary" onClick={onClose}>
          {t('Done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

async function revoke({ id, name }: ApiKey): Promise<void> {
  if (
    await askToConfirm({
      title: t('Revoke “{name}”?', { name }),
      message: t('Whatever uses this key is refused from now on. This cannot be undone.'),
      okLabel: t('Revoke'),
    })
  )
    await write(revokeApiKey, { id }).then(
      () => notify(t('Revoked “{name}”', { name })),
      (error: unknown) => showProblem(t('Nothing was revoked'), error),
    );
}

export function KeyScreen() {
  const { search, change, clear } = useAddressState(listApiKeys.input);
  const query = usePageQuery(listApiKeys, search, (page) => change({ page }, { replace: true }));
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  const add = <NewButton label={t('New API key')} onClick={() => setAdding(true)} />;
  return (
    <>
      <ListPage<ApiKey>
        title={t('API keys')}
        count={(total) => t('{count, plural, one {# key} other {# keys}}', { count: total })}
        query={query}
        actions={(search.q !== '' || query.shown?.answer.total !== 0) && add}
        toolbar={<ListSearch q={search.q} onChange={change} />}
        nothingYet={
          <EmptyState
            icon={KeyRound}
            title={t('No API keys yet')}
            text={t('With a key, an ERP can follow the catalogue without anybody’s password.')}
          >
            {add}
          </EmptyState>
        }
        onClearSearch={search.q === '' ? undefined : clear}
        onPageChange={(page) => change({ page })}
      >
        {(rows) => (
          <DataTable
            label={t('API keys')}
            columns={columns}
            rows={rows}
            actions={(key) => (
              <IconButton
                icon={Ban}
                label={t('Revoke {name}', { name: key.name })}
                onClick={() => void revoke(key)}
              />
            )}
          />
        )}
      </ListPage>
      {isAdding && <NewKeyDialog onMade={setSecret} onClose={() => setAdding(false)} />}
      {secret !== null && <ShownKey secret={secret} onClose={() => setSecret(null)} />}
    </>
  );
}
