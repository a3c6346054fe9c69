import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { EmptyState } from '../lists/empty-state.tsx';

interface Props {
  children: ReactNode;
  /** When this changes, the children get another try. */
  resetKey?: string;
}

interface State {
  failure: string | null;
  resetKey?: string;
}

/** Also catches a lazy screen whose file could not be fetched, as happens after an upgrade. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failure: null };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { failure: messageOf(error) };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State {
    return resetKey === state.resetKey ? state : { failure: null, resetKey };
  }

  override render() {
    if (this.state.failure === null) return this.props.children;
    return (
      <EmptyState
        icon={CircleAlert}
        tone="negative"
        title={t('This page could not be shown')}
        text={this.state.failure}
      >
        <Button onClick={() => location.reload()}>{t('Reload')}</Button>
      </EmptyState>
    );
  }
}
