import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { FirstStepProps } from './FirstStep';

const FirstStep = lazy(() => import('./FirstStep'));

/** What stands in an empty list. Its children replace the usual first line. */
export function EmptyNote({ children, ...props }: FirstStepProps & { children?: ReactNode }) {
  const translate = useTranslate();
  return (
    <>
      {children ?? translate('crud.empty')}
      <Suspense>
        <FirstStep {...props} />
      </Suspense>
    </>
  );
}
