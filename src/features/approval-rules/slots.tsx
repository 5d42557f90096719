import { Alert, Button } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { REQUESTS_PAGE } from '../../../core/approvals';
import { useLabels, type RecordProps, type Slots } from '../../crud/entity';
import { optionFor } from '../../crud/useOptions';

function PageName({ record }: RecordProps) {
  return optionFor(useLabels().pages(), record.page).label;
}

const ToRequests = () => (
  <Button variant="outlined" component={Link} to={`${REQUESTS_PAGE}?view=all`}>
    {useTranslate()('requests.title')}
  </Button>
);

const Explained = ({ children }: { children: ReactNode }) => (
  <>
    <Alert severity="info" role="note" sx={{ mb: 2 }}>
      {useTranslate()('requests.aboutRules')}
    </Alert>
    {children}
  </>
);

export default {
  frame: Explained,
  cells: { page: PageName },
  recordName: PageName,
  actions: ToRequests,
  inputs: { page: lazy(() => import('./PageInput')) },
} satisfies Slots;
