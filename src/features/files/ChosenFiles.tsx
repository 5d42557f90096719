import Close from '@mui/icons-material/Close';
import { List, ListItem, ListItemText, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { inOwnWords } from '../../i18n/language';
import { IconAction } from '../../ui/IconAction';
import { formatSize } from './formatSize';

interface Props {
  files: File[];
  problemOf: (file: File) => string | undefined;
  /** The names that the directory already has. */
  taken: string[];
  disabled: boolean;
  onLeaveOut: (file: File) => void;
}

export function ChosenFiles({ files, problemOf, taken, disabled, onLeaveOut }: Props) {
  const translate = useTranslate();
  return (
    <List dense disablePadding aria-label={translate('files.chosen')}>
      {files.map((file) => {
        const { name, size } = file;
        const problem = inOwnWords(problemOf(file));
        return (
          <ListItem key={name} divider disableGutters sx={{ gap: 1.5 }}>
            <ListItemText
              primary={name}
              secondary={problem ?? (taken.includes(name) && translate('files.replaces'))}
              slotProps={{ secondary: { sx: { color: problem ? 'error.main' : 'warning.main' } } }}
              sx={{ overflowWrap: 'anywhere' }}
            />
            <Typography variant="body2" sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
              {formatSize(size)}
            </Typography>
            <IconAction
              label={translate('files.leaveOut', { name })}
              icon={Close}
              disabled={disabled}
              onClick={() => onLeaveOut(file)}
            />
          </ListItem>
        );
      })}
    </List>
  );
}
