import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { FormatChoice } from '../../ui/FormatChoice';
import { useExport, type SaveExport } from './useExport';

interface Props {
  save: SaveExport;
  label?: string;
  disabled?: boolean;
}

/** Saves a file of all that matches, not only the page. Cancel, or leaving the page, ends it. */
export function ServerExport({ save, disabled, ...props }: Props) {
  const translate = useTranslate();
  const { running, start, cancel } = useExport(save);
  const label = props.label ?? translate('listTools.export');
  return (
    <>
      {running && (
        <Button color="error" onClick={cancel}>
          {translate('ui.cancel')}
        </Button>
      )}
      <FormatChoice
        label={label}
        variant="outlined"
        disabled={disabled || running}
        onChoose={start}
      >
        <Button
          variant="outlined"
          startIcon={<Download />}
          disabled={disabled}
          loading={running}
          loadingPosition="start"
          onClick={() => start('csv')}
        >
          {label}
        </Button>
      </FormatChoice>
    </>
  );
}
