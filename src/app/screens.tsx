import { Component, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { messageOf, UNEXPECTED } from '../api/messageOf';
import { inOwnWords } from '../i18n/language';
import { Notice } from '../ui/Notice';
import { PlainButton } from '../ui/PlainButton';

export function LoadingScreen({ text = 'app.loading' }: { text?: string }) {
  const translate = useTranslate();
  return <Notice kind="status" text={translate(text)} />;
}

interface Props {
  /** A text's key. */
  title?: string;
  /** Left out for a crash, whose text is React's or the browser's. */
  error?: unknown;
  /** Replaces the Reload button. */
  children?: ReactNode;
}

export function ErrorScreen({ title = 'app.errors.crash', error, children }: Props) {
  const translate = useTranslate();
  return (
    <Notice
      kind="alert"
      icon="!"
      title={translate(title)}
      text={error ? messageOf(error) : inOwnWords(UNEXPECTED)}
    >
      {children ?? (
        <PlainButton onClick={() => location.reload()}>
          {translate('app.errors.reload')}
        </PlainButton>
      )}
    </Notice>
  );
}

/** Keeps the menu usable when a page fails. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? <ErrorScreen /> : this.props.children;
  }
}
