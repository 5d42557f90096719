import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { messageOf } from '../../core/values';
import { Notice } from '../ui/Notice';
import { PlainButton } from '../ui/PlainButton';

interface Props {
  /** A text's key. */
  title?: string;
  error: unknown;
  /** Replaces the Reload button. */
  children?: ReactNode;
}

export function ErrorScreen({ title = 'app.errors.crash', error, children }: Props) {
  const translate = useTranslate();
  return (
    <Notice kind="alert" icon="!" title={translate(title)} text={messageOf(error)}>
      {children ?? (
        <PlainButton onClick={() => location.reload()}>
          {translate('app.errors.reload')}
        </PlainButton>
      )}
    </Notice>
  );
}
