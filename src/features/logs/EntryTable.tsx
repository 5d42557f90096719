import Download from '@mui/icons-material/FileDownloadOutlined';
import Visibility from '@mui/icons-material/VisibilityOutlined';
import { Box, Button, TableSortLabel, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { formatTime } from '../../../core/fields/date/kind';
import { compareValues } from '../../api/wireLists';
import { PagerBar, usePaging } from '../../crud/list/Pager';
import { Blank } from '../../crud/list/Value';
import { CopyButton } from '../../ui/CopyButton';
import { Facts } from '../../ui/Facts';
import { IconAction } from '../../ui/IconAction';
import { Modal } from '../../ui/Modal';
import { PlainTable, type PlainColumn } from '../../ui/PlainTable';
import { COLUMNS, partsOf, saveJson, textOf, type Entry } from './entries';

const CODE = {
  m: 0,
  p: 1.5,
  borderRadius: 1,
  bgcolor: 'action.hover',
  fontSize: '0.8125rem',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
};

function Part({ title, text }: { title: string; text: string }) {
  const translate = useTranslate();
  return (
    <section aria-label={title}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, minHeight: 32 }}>
        <Typography component="h3" variant="subtitle2">
          {title}
        </Typography>
        {text && <CopyButton text={text} label={translate('logs.copyPart', { part: title })} />}
      </Box>
      <Box component="pre" sx={CODE}>
        {text || <Blank />}
      </Box>
    </section>
  );
}

function DetailsDialog({ entry, onClose }: { entry: Entry; onClose: () => void }) {
  const translate = useTranslate();
  const { timestamp, uid, roundId, message, whole } = entry;
  const facts = {
    'columns.timestamp': formatTime(timestamp),
    'fields.uid': uid,
    'fields.userKey': textOf(whole.userKey),
    'fields.roundId': roundId,
    'fields.transactionId': textOf(whole.transactionId),
    'columns.message': message,
  };
  return (
    <Modal
      title={translate('logs.details')}
      width={760}
      onClose={onClose}
      actions={
        <Button
          variant="contained"
          startIcon={<Download />}
          onClick={() => saveJson(['log', uid, roundId, timestamp], whole)}
        >
          {translate('logs.download')}
        </Button>
      }
    >
      <Facts
        of={Object.entries(facts)
          .filter(([, text]) => text)
          .map(([name, text]) => [translate(`logs.${name}`), text])}
      />
      {Object.entries(partsOf(entry)).map(([name, text]) => (
        <Part key={name} title={translate(`logs.parts.${name}`)} text={text} />
      ))}
    </Modal>
  );
}

const STYLE = {
  borderTop: 1,
  borderColor: 'divider',
  '& td': { maxWidth: 420, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  '& tr > :last-child': { position: 'sticky', right: 0, width: '1%', textAlign: 'right' },
  '& td:last-child': { bgcolor: 'background.paper' },
};

interface Sort {
  column: (typeof COLUMNS)[number];
  direction: 'asc' | 'desc';
}

/** Ties go by time and then as they came, newest first, so that both directions tell one story. */
function sorted(entries: Entry[], { column, direction }: Sort): Entry[] {
  const ascending = entries.toSorted(
    (a, b) =>
      compareValues(a[column], b[column]) ||
      compareValues(a.timestamp, b.timestamp) ||
      b.position - a.position,
  );
  return direction === 'asc' ? ascending : ascending.reverse();
}

/** All entries come at once, so they are sorted and paged here. */
export function EntryTable({ entries }: { entries: Entry[] }) {
  const translate = useTranslate();
  const [sort, setSort] = useState<Sort>({ column: 'timestamp', direction: 'desc' });
  const [shown, setShown] = useState<Entry>();
  const rows = useMemo(() => sorted(entries, sort), [entries, sort]);
  const { shown: onPage, paging } = usePaging(rows);

  function sortBy(column: Sort['column']) {
    const turns = column === sort.column && sort.direction === 'asc';
    setSort({ column, direction: turns ? 'desc' : 'asc' });
    paging.setPage(1);
  }

  const columns = COLUMNS.map((column): PlainColumn<Entry> => {
    const direction = column === sort.column ? sort.direction : undefined;
    return {
      sortDirection: direction,
      head: (
        <TableSortLabel active={!!direction} direction={direction} onClick={() => sortBy(column)}>
          {translate(`logs.columns.${column}`)}
        </TableSortLabel>
      ),
      cell: ({ [column]: text }) => (column === 'timestamp' ? formatTime(text) : text) || <Blank />,
    };
  });
  columns.push({
    head: translate('crud.actions'),
    cell: (entry) => (
      <IconAction
        label={translate('logs.show')}
        icon={Visibility}
        onClick={() => setShown(entry)}
      />
    ),
  });

  return (
    <>
      <PlainTable columns={columns} rows={onPage} keyOf={({ position }) => position} sx={STYLE} />
      <PagerBar {...paging} />
      {shown && <DetailsDialog entry={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
