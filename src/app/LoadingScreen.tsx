import { useTranslate } from 'react-admin';
import { Notice } from '../ui/Notice';

export function LoadingScreen({ text = 'app.loading' }: { text?: string }) {
  const translate = useTranslate();
  return <Notice kind="status" text={translate(text)} />;
}
