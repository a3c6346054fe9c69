import { listUsers, type User } from '@varia/core/contract/accounts.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useState } from 'react';
import { useSearch } from '../../platform/data/server-data.ts';
import { Combobox } from '../../platform/form/combobox.tsx';
import { errorOf, type Field } from '../../platform/form/field.ts';

type Member = Pick<User, 'id' | 'username'>;

export function MembersInput({ field, stored }: { field: Field<string[]>; stored: readonly Member[] }) {
  const [text, setText] = useState<string | null>(null);
  const [picked, setPicked] = useState<Member[]>([]);
  const { items, isWaiting, failure } = useSearch(
    listUsers,
    text === null ? null : { q: text, pageSize: 100 },
  );
  const known = [...stored, ...picked];

  function add(user: User) {
    setText(null);
    setPicked([...picked, user]);
    field.update((ids) => [...ids, user.id]);
  }

  return (
    <Combobox
      label={t('Members')}
      hint={t('Their menu then holds only the links of their groups. It grants nothing and forbids nothing.')}
      placeholder={t('Search for a user')}
      error={errorOf(field)}
      empty={failure}
      text={text}
      onText={setText}
      isWaiting={isWaiting}
      options={items
        .filter(({ id, status }) => status !== 'pending' && !field.value.includes(id))
        .map((user) => ({ label: user.username, detail: user.name, pick: () => add(user) }))}
      chips={field.value.map((id) => ({
        key: id,
        label: known.find((member) => member.id === id)?.username ?? '…',
        remove: () => field.update((ids) => ids.filter((other) => other !== id)),
      }))}
    />
  );
}
