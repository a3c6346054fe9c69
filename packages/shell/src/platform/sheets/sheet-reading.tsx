import type { UseQueryResult } from '@tanstack/react-query';
import type { ImportChoices, SheetReport } from '@varia/core/contract/imports.ts';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Fragment, type ReactNode } from 'react';
import type { Field } from '../form/field.ts';
import { ColumnsCard, type Targets } from './columns-card.tsx';
import type { Problem } from './problems.tsx';
import { Question } from './question.tsx';

export interface SheetState<Preview extends SheetReport = SheetReport> {
  query: UseQueryResult<Preview>;
  choices: Field<ImportChoices>;
}

interface SheetReadingProps extends SheetState {
  targets: Targets;
  isBrief: boolean;
  questionOf?: (obstacle: Problem) => ReactNode;
}

/** What any sheet shows between its file and its preview: why it cannot be read yet, and what its columns hold. */
export function SheetReading({ query, choices, targets, isBrief, questionOf }: SheetReadingProps) {
  const { data: preview, error } = query;
  return (
    <>
      {error && (
        <Banner tone="negative" actions={<Button onClick={() => void query.refetch()}>{t('Retry')}</Button>}>
          {messageOf(error)}
        </Banner>
      )}
      {preview?.obstacles.map((obstacle) => (
        <Fragment key={obstacle.message}>
          {questionOf?.(obstacle) ?? <Question obstacle={obstacle} choices={choices} />}
        </Fragment>
      ))}
      {preview?.file && preview.file.columns.length > 0 && (
        <ColumnsCard file={preview.file} choices={choices} targets={targets} isBrief={isBrief} />
      )}
    </>
  );
}
