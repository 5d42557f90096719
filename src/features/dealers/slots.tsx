import BadgeIcon from '@mui/icons-material/BadgeOutlined';
import { Chip } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { asList, asText, type Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import type { RecordProps, Slots } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';
import { useDialog } from '../../crud/useDialog';
import { IconAction } from '../../ui/IconAction';
import { Picture } from '../../ui/Picture';

const BadgeDialog = lazy(() => import('./BadgeDialog'));

const idsOf = ({ tables }: Values) => asList(tables).map(asText).join(', ');

function Tables({ record }: RecordProps) {
  const translate = useTranslate();
  const text = Number(record.alltables) ? translate('dealers.allTables') : idsOf(record);
  return text ? <span title={Number(record.alltables) ? undefined : text}>{text}</span> : <Blank />;
}

const Photo = ({ record }: RecordProps) =>
  record.photo ? <Picture path={asText(record.photo)} width={32} /> : <Blank />;

function Disabled({ record }: RecordProps) {
  const translate = useTranslate();
  if (!record.disabled) return translate('crud.no');
  return <Chip label={translate('users.status.disabled')} color="error" variant="outlined" />;
}

function BadgeButton({ record }: RecordProps) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  // A badge shows the dealer's barcode, which is a secret.
  if (!useCan('reveal', 'dealers')) return null;
  return (
    <IconAction
      label={translate('dealers.badge')}
      icon={BadgeIcon}
      onClick={() => open(<BadgeDialog record={record} onClose={close} />)}
    />
  );
}

export default {
  cells: { tables: Tables, photo: Photo, disabled: Disabled },
  exported: { photo: null, tables: idsOf },
  exportedWith: { tables: ['alltables'] },
  notCopied: ['disabled'],
  rowActions: BadgeButton,
  namedCreate: true,
  form: lazy(() => import('./DealerDialog')),
} satisfies Slots;
