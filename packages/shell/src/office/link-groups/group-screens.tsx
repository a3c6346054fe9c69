import { linkGroups } from '@varia/core/contract/link-groups.ts';
import { paths } from '@varia/core/office/paths.ts';
import type { DraftOf, RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Link as LinkIcon } from 'lucide-react';
import { useParams } from 'wouter';
import { useMayCall } from '../../platform/data/use-may-call.ts';
import { part } from '../../platform/form/field.ts';
import { TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, Note } from '../../platform/form/layout.tsx';
import { PageFrame } from '../../platform/form/page-frame.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import { idInput, Loaded } from '../../platform/lists/loaded.tsx';
import type { ScreenDescription } from '../../platform/records/description.ts';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { EntryPage } from '../../platform/records/entry-page.tsx';
import { DrawerPreview } from './drawer-preview.tsx';
import { LinkRows } from './link-rows.tsx';
import { MembersInput } from './members-input.tsx';

type Group = RowOf<typeof linkGroups>;

const listed = (names: string[]) => <Soft>{names.join(', ') || t('None')}</Soft>;

const description: ScreenDescription<DraftOf<typeof linkGroups>, Group> & { form: string } = {
  resource: linkGroups,
  icon: LinkIcon,
  title: t('Group links'),
  purpose: t(
    'A group gives its members a shorter menu of their own. Whoever is in no group sees every screen.',
  ),
  form: paths.groupDetail,
  deleteNote: t('Members who are in no other group get the full menu back.'),
  columns: [
    {
      title: t('Links'),
      width: '42%',
      hiddenWhen: 'narrow',
      cell: ({ links }) => listed(links.map(({ label }) => label)),
    },
    {
      title: t('Members'),
      width: '30%',
      cell: ({ members }) => listed(members.map(({ username }) => username)),
    },
  ],
};

export const GroupList = entryListScreen(description);

function GroupView({ group }: { group: Group }) {
  return (
    <PageFrame
      title={group.name}
      back={{ label: t('Back to groups'), href: paths.groups }}
      badges={group.status === 'archived' && <Badge>{t('Archived')}</Badge>}
    >
      <Columns aside={<DrawerPreview name={group.name} links={group.links} />}>
        <Card title={t('Members')}>
          {group.members.length === 0 && <Note>{t('Nobody yet.')}</Note>}
          <ul>
            {group.members.map(({ id, username, name }) => (
              <li key={id}>
                {username} {name !== username && <Soft>{name}</Soft>}
              </li>
            ))}
          </ul>
          <Note>{t('Only an admin can change a group.')}</Note>
        </Card>
      </Columns>
    </PageFrame>
  );
}

export function GroupDetail() {
  const { groupId } = useParams();
  const mayEdit = useMayCall(linkGroups.update);
  const query = useAnswer(linkGroups.get, idInput(groupId));
  if (!mayEdit)
    return (
      <Loaded
        failure={t('The group could not be loaded')}
        missing={t('There is no such group. It may have been deleted.')}
        query={query}
      >
        {(group) => <GroupView group={group} />}
      </Loaded>
    );

  return (
    <EntryPage description={description} listPath={paths.groups} id={groupId}>
      {({ root, record }) => (
        <Columns aside={<DrawerPreview name={root.value.name} links={root.value.links} />}>
          <Card title={t('Group')}>
            <TextInput label={t('Name')} field={part(root, 'name')} />
            <MembersInput field={part(root, 'memberIds')} stored={record?.members ?? []} />
          </Card>
          <Card title={t('Links')}>
            <LinkRows field={part(root, 'links')} />
          </Card>
        </Columns>
      )}
    </EntryPage>
  );
}
