import ViewColumn from '@mui/icons-material/ViewColumnOutlined';
import { lazy, Suspense, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { LabelledColumn } from './ColumnsPanel';
import { ToolButton } from './ToolButton';

const ColumnsPanel = lazy(() => import('./ColumnsPanel'));

/** The table learns of the choice from `useColumnChoice`. */
export function ColumnsButton({ columns }: { columns: LabelledColumn[] }) {
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <ToolButton
        label={translate('listTools.columns')}
        icon={ViewColumn}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Suspense>
        {anchor && (
          <ColumnsPanel anchor={anchor} columns={columns} onClose={() => setAnchor(undefined)} />
        )}
      </Suspense>
    </>
  );
}
