import { t } from '@varia/core/platform/i18n/translate.ts';
import { createElement, Fragment, type ReactElement } from 'react';

/** Users' text never holds this character. */
const MARK = '\0';

/** As `t`, for a sentence that has an element in it, such as a link. */
export function rich(message: string, values: Record<string, string | number | ReactElement>): ReactElement {
  const marked = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? MARK + name + MARK : value,
  ]);
  const parts = t(message, Object.fromEntries(marked)).split(MARK);
  return createElement(
    Fragment,
    null,
    ...parts.map((part, index) => (index % 2 === 0 ? part : values[part])),
  );
}
