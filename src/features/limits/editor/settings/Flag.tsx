import ErrorIcon from '@mui/icons-material/Error';
import Warning from '@mui/icons-material/WarningAmber';
import { useTranslate } from 'react-admin';

const SMALL = { fontSize: 16 };

/** Marks a tab or a row whose inputs are out of sight. */
export function Flag({ faulty, warned }: { faulty: boolean; warned: boolean }) {
  const translate = useTranslate();
  if (faulty)
    return <ErrorIcon color="error" titleAccess={translate('crud.tabHasErrors')} sx={SMALL} />;
  return (
    warned && (
      <Warning color="warning" titleAccess={translate('limitEditor.hasWarnings')} sx={SMALL} />
    )
  );
}
