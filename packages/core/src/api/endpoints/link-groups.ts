import * as v from 'valibot';
import { limits } from '../../limits.ts';
import { isScreenAddress, isWebAddress, withoutHash } from '../../session/addresses.ts';
import { NameSchema, textUpTo } from '../../validation/fields.ts';
import { required } from '../../validation/rules.ts';
import { defineResource, withoutMerge } from '../resource.ts';

const GroupLinkSchema = v.object({
  label: NameSchema,
  icon: v.optional(v.pipe(textUpTo(), v.regex(/^[a-z]{1,30}$/, 'Expected the name of an icon')), 'link'),
  href: v.pipe(
    v.string(),
    v.trim(),
    v.transform(withoutHash),
    required<string>(),
    v.maxLength(limits.addressLength, `Use at most ${limits.addressLength} characters`),
    v.check(
      (href) => !/\p{Cc}/u.test(href) && (isScreenAddress(href) || isWebAddress(href)),
      'Enter an address that starts with https:// or http://, or a path such as /product/list',
    ),
  ),
});

export type GroupLink = v.InferOutput<typeof GroupLinkSchema>;

export const linkGroups = withoutMerge(
  defineResource({
    path: '/link-groups',
    noun: 'group',
    writeAccess: 'admin',
    entries: {
      name: NameSchema,
      links: v.pipe(
        v.array(GroupLinkSchema),
        v.maxLength(limits.linksPerGroup, `A group can have ${limits.linksPerGroup} links`),
      ),
      memberIds: v.pipe(
        v.array(textUpTo()),
        v.maxLength(limits.membersPerGroup, `A group can have ${limits.membersPerGroup} members`),
      ),
    },
    blank: { name: '', links: [], memberIds: [] },
    derived: { members: v.array(v.object({ id: v.string(), username: v.string(), name: v.string() })) },
  }),
);
