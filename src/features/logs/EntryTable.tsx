import Download from '@mui/icons-material/FileDownloadOutlined';
import Visibility from '@mui/icons-material/VisibilityOutlined';
import { Box, Button, TableSortLabel, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { formatTime } from '../../../core/fields/date/kind';
import { formatJson, objectIn, tryParseJson } from '../../../core/json';
import { utcOf } from '../../../core/loose';
import { asText, isBlank, type Values } from '../../../core/values';
import { saveFile } from '../../api/download';
import { compareValues } from '../../api/wireLists';
import { PagerBar, usePaging } from '../../crud/list/Pager';
import { Blank } from '../../crud/list/Value';
import { Can } from '../../ui/Can';
import { CopyButton } from '../../ui/CopyButton';
import { IconAction } from '../../ui/IconAction';
import { Facts } from '../../ui/labelled';
import { Modal } from '../../ui/LargeDialog';
import { Inline, OVERLINED } from '../../ui/layout';
import { PlainTable, type PlainColumn } from '../../ui/PlainTable';
import { PlayerLink, RoundLink } from '../players/PlayerLink';

const COLUMNS = ['timestamp', 'uid', 'roundId', 'message'] as const;

/** An entry's columns as text, with the entry as it came. */
type Entry = Record<(typeof COLUMNS)[number], string> & { position: number; whole: Values };

/** A number too long for a double keeps its digits. JSON that came as text is indented too. */
function textOf(value: unknown): string {
  if (isBlank(value)) return '';
  if (typeof value !== 'string') return formatJson(value);
  const parsed = /^\s*[[{]/.test(value) ? tryParseJson(value) : {};
  return 'value' in parsed ? formatJson(parsed.value) : value;
}

/** ISO, so that it sorts as text. An existing back end may count milliseconds, or give no zone. */
const timestampOf = (given: unknown) =>
  utcOf(typeof given === 'number' ? new Date(given).toJSON() : given) || asText(given);

const cellOf = (value: unknown) => (typeof value === 'string' ? value : textOf(value));

export const entryOf = (whole: Values, position = 0): Entry => ({
  position,
  whole,
  timestamp: timestampOf(whole.timestamp),
  uid: cellOf(whole.uid),
  roundId: cellOf(whole.roundId),
  message: cellOf(whole.message),
});

export const entriesOf = (items: Values[]): Entry[] => items.map(entryOf);

/** Its user key stands in for a missing UID. */
function linked(name: string, text: string, { uid, whole: { operatorId } }: Entry) {
  if (name === 'roundId') return <RoundLink roundId={text} />;
  return name === (uid ? 'uid' : 'userKey') ? (
    <PlayerLink operatorId={operatorId} playerId={text} />
  ) : (
    text
  );
}

const dig = (value: unknown, path: string) =>
  path.split('.').reduce((part, name) => objectIn(part)?.[name], value);

/** The call that an entry records. Details of another shape are given whole. */
function partsOf({ whole: { details } }: Entry): Record<string, string> {
  const first = (...paths: string[]) =>
    paths.map((path) => textOf(dig(details, `inTransaction.${path}`))).find(Boolean) ?? '';
  const call = {
    url: first('original_input.url'),
    body: first('original_input.body', 'original_input.original_request.data.softswiss'),
    response: first('original_output.original_response', 'original_output.body'),
  };
  return Object.values(call).some(Boolean) ? call : { other: textOf(details) };
}

/** Saves JSON under a name made of those words that are given. */
export function saveJson(words: (string | undefined)[], content: unknown): void {
  const name = words.filter(Boolean).map((word = '') => word.replace(/[^\p{L}\d-]+/gu, '-'));
  const file = new Blob([formatJson(content)], { type: 'application/json' });
  saveFile(`${name.join('_').slice(0, 120)}.json`, file);
}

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
      <Inline sx={{ gap: 0.5, minHeight: 32 }}>
        <Typography component="h3" variant="subtitle2">
          {title}
        </Typography>
        {text && <CopyButton text={text} label={translate('logs.copyPart', { part: title })} />}
      </Inline>
      <Box component="pre" sx={CODE}>
        {text || <Blank />}
      </Box>
    </section>
  );
}

export function DetailsDialog({ entry, onClose }: { entry: Entry; onClose: () => void }) {
  const translate = useTranslate();
  const { timestamp, uid, roundId, message, whole } = entry;
  const facts = {
    timestamp: formatTime(timestamp),
    uid,
    userKey: textOf(whole.userKey),
    roundId,
    transactionId: textOf(whole.transactionId),
    message,
  };
  return (
    <Modal
      title={translate('logs.details')}
      width={760}
      onClose={onClose}
      actions={
        <Can verb="export" on="/logs">
          <Button
            variant="contained"
            startIcon={<Download />}
            onClick={() => saveJson(['log', uid, roundId, timestamp], whole)}
          >
            {translate('logs.download')}
          </Button>
        </Can>
      }
    >
      <Facts
        of={Object.entries(facts)
          .filter(([, text]) => text)
          .map(([name, text]) => [translate(`logs.fields.${name}`), linked(name, text, entry)])}
      />
      {Object.entries(partsOf(entry)).map(([name, text]) => (
        <Part key={name} title={translate(`logs.parts.${name}`)} text={text} />
      ))}
    </Modal>
  );
}

const STYLE = {
  ...OVERLINED,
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
          {translate(`logs.fields.${column}`)}
        </TableSortLabel>
      ),
      cell(entry) {
        const text = entry[column];
        if (!text) return <Blank />;
        return column === 'timestamp' ? formatTime(text) : linked(column, text, entry);
      },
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
