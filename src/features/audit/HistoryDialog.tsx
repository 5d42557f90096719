import { Box, Button, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { asText } from '../../../core/values';
import { useEntity, useLabels } from '../../crud/entity';
import { PagerBar, usePages } from '../../crud/list/Pager';
import type { HistoryProps } from '../../crud/list/RowActions';
import { RecordName } from '../../crud/preview/ItemList';
import { Modal } from '../../ui/LargeDialog';
import { OVERLINED } from '../../ui/layout';
import { EntryTable, useEntries } from './EntryTable';

export default function HistoryDialog({ record, onClose }: HistoryProps) {
  const translate = useTranslate();
  const { resource } = useEntity();
  const { noun } = useLabels();
  const filter = { resource: resource.name, key: asText(record[resource.key.name]) };
  const paging = usePages(10);
  const read = useEntries(filter, paging);
  const { data } = read;
  const search = new URLSearchParams(filter).toString();

  return (
    <Modal
      title={translate('audit.historyTitle', { noun })}
      width={1040}
      onClose={onClose}
      actions={
        <Button variant="outlined" component={Link} to={{ pathname: AUDIT_PAGE, search }}>
          {translate('audit.openLog')}
        </Button>
      }
    >
      <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
        <RecordName item={{ ...filter, before: null, after: record }} />
      </Typography>
      <Box sx={{ mx: -3, mb: -2.5, ...OVERLINED }}>
        <EntryTable opensFirst entries={data?.items} read={read} empty="audit.noHistory" />
        {data && data.total > paging.pageSize && <PagerBar {...paging} total={data.total} />}
      </Box>
    </Modal>
  );
}
