import BadgeIcon from '@mui/icons-material/BadgeOutlined';
import { Box } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import { useEntity, type RecordProps, type Slots } from '../../crud/entity';
import { Blank, Value } from '../../crud/list/Value';
import { useDialog } from '../../crud/useDialog';
import { IconAction } from '../../ui/IconAction';
import { Picture } from '../../ui/Picture';

const BadgeDialog = lazy(() => import('./BadgeDialog'));

function Tables({ record }: RecordProps) {
  const translate = useTranslate();
  const field = useEntity().resource.fields.find(({ name }) => name === 'tables');
  if (Number(record.alltables)) return translate('dealers.allTables');
  return (
    <Box sx={{ maxWidth: 220, whiteSpace: 'normal', minWidth: 140 }}>
      {field && <Value field={field} value={record.tables as unknown} />}
    </Box>
  );
}

const Photo = ({ record }: RecordProps) =>
  record.photo ? <Picture path={asText(record.photo)} width={32} /> : <Blank />;

function BadgeButton({ record }: RecordProps) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  return (
    <IconAction
      label={translate('dealers.badge')}
      icon={BadgeIcon}
      onClick={() => open(<BadgeDialog record={record} onClose={close} />)}
    />
  );
}

export default {
  cells: { tables: Tables, photo: Photo },
  rowActions: BadgeButton,
  form: lazy(() => import('./DealerDialog')),
} satisfies Slots;
