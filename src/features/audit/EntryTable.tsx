import Collapsed from '@mui/icons-material/ChevronRight';
import Expanded from '@mui/icons-material/ExpandMore';
import { Box, Chip, IconButton, Link, Table, TableCell } from '@mui/material';
import { useState, type MouseEvent } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { AUDIT_PAGE, type AuditEntry } from '../../../core/audit/wire';
import { formatTime } from '../../../core/fields/date/kind';
import { asText, type Values } from '../../../core/values';
import { useCurrentUser } from '../../api/currentUser';
import { pathOf } from '../../api/requests';
import { useRead } from '../../api/useRead';
import { EmptyNote } from '../../crud/empty/EmptyNote';
import type { Place } from '../../crud/list/Pager';
import { reasonInOwnWords } from '../../crud/preview/codes';
import { RecordName, useStoryPaths } from '../../crud/preview/ItemList';
import { useNames } from '../../crud/preview/useNames';
import { isUnconfirmed } from '../../crud/preview/lines';
import { DialogHost } from '../../crud/useDialog';
import { useRecordNames } from '../../crud/useRecordNames';
import { useCount } from '../../ui/format';
import { CardMessage } from '../../ui/layout';
import { Reloading } from '../../ui/ProgressBar';
import { LinkOrText } from '../../ui/storyLinks';
import { OperatorLink } from '../operators/OperatorLink';
import { EntryDetails, PAGED } from './EntryDetails';

const CELL = '& > tbody > tr > td';

/** Where the columns do not fit, an entry becomes a card of two cells a line. */
const NARROW = {
  display: 'block',
  '& > thead': { display: 'none' },
  [`& > tbody, & .details, ${CELL}`]: { display: 'block' },
  '& .entry': { display: 'grid', gridTemplateColumns: '1fr 1fr', alignItems: 'center', py: 1 },
  '& .entry > td': { height: 'auto', py: 0.25, pr: 1, pl: 2, '&:empty': { display: 'none' } },
  '& .entry > .record, & .entry > .reason': { gridColumn: '1 / -1', width: 'auto' },
  '& .details > td': { px: 2 },
};

const TABLE_STYLE = {
  '& > tbody': { borderBottom: 1, borderColor: 'divider' },
  [CELL]: { fontSize: '0.8125rem', overflowWrap: 'anywhere' },
  '& > thead th': { px: 1.5, '&:first-of-type': { pl: 2 } },
  '& .entry': { cursor: 'pointer', '&:hover': { bgcolor: 'action.hover' } },
  '& .entry > td': { height: 48, px: 1.5, py: 0.5 },
  '& .entry > .id': { pl: 1 },
  '& .id, & small': { color: 'text.secondary' },
  '& .id, & .at': { whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' },
  '& .actor, & .action': { minWidth: 120 },
  '& .record, & .reason': { width: '26%' },
  '& .failed': { color: 'error.main' },
  '& strong': { fontWeight: 600 },
  '& small': { display: 'block', fontSize: '0.75rem' },
  '& .details > td': { py: 1.5, pl: 4.5, pr: 2, bgcolor: 'background.default' },
  '@container (max-width: 720px)': NARROW,
};

function UndoLink({ relation, entry }: { relation: 'undoneBy' | 'undoes'; entry: AuditEntry }) {
  const translate = useTranslate();
  const id = entry[relation];
  if (id === null) return null;
  return (
    <small>
      <Link component={RouterLink} to={`${AUDIT_PAGE}/${id}`}>
        {translate(`audit.${relation}`, { id })}
      </Link>
    </small>
  );
}

function Subject({ entry }: { entry: AuditEntry }) {
  const { playerId: toPlayer } = useStoryPaths(entry);
  // A player's key is their operator's id and their own.
  const [, operatorId, playerId] =
    (entry.resource === 'players' && /^(\d+)\/(.+)$/s.exec(asText(entry.key))) || [];
  const operator = useRecordNames('operators', operatorId ? [operatorId] : [])(operatorId);
  const name = operator ? `${operator} · ${playerId}` : <RecordName item={entry} />;
  if (toPlayer) return <LinkOrText to={toPlayer}>{name}</LinkOrText>;
  const hasPage = entry.resource === 'operators' && entry.after !== null;
  return hasPage ? <OperatorLink id={entry.key}>{name}</OperatorLink> : name;
}

function EntryRow({ entry, startsOpen }: { entry: AuditEntry; startsOpen: boolean }) {
  const translate = useTranslate();
  const [names, counted] = [useNames(), useCount()];
  const [isOpen, setOpen] = useState(startsOpen);
  const { id, key, resource, itemCount, changeRequest, override } = entry;
  const approver = entry.approvers?.join(', ');
  const records = itemCount > 1 && counted('audit.records', itemCount);
  const Icon = isOpen ? Expanded : Collapsed;

  // The whole row is a target, but not for a click on a control or the end of selecting text.
  function toggleFromRow({ target }: MouseEvent) {
    const isControl = target instanceof Element && target.closest('a, button');
    if (!isControl && !getSelection()?.toString()) setOpen(!isOpen);
  }

  return (
    <tbody>
      <tr className="entry" onClick={toggleFromRow}>
        <td className="id">
          <IconButton
            size="small"
            aria-label={translate('audit.details', { id })}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            <Icon sx={{ fontSize: 18 }} />
          </IconButton>
          #{id}
        </td>
        <td className="at">{formatTime(entry.at).replace(' UTC', '')}</td>
        <td className="actor">
          {entry.actor}
          {entry.token && <small>{translate('audit.byToken', { name: entry.token })}</small>}
          {approver && <small>{translate('audit.approvedBy', { name: approver })}</small>}
          <small>{entry.address}</small>
        </td>
        <td className={`action ${entry.action === 'sign-in-failed' ? 'failed' : ''}`}>
          <strong>{names.action(entry.action)}</strong>{' '}
          {isUnconfirmed(entry) && <Chip color="error" label={translate('audit.unconfirmed')} />}
          {override && (
            <Chip
              color={override === 'open' ? 'error' : 'default'}
              label={translate(`requests.override.${override}`)}
            />
          )}
          {changeRequest && (
            <small>
              <Link component={RouterLink} to={pathOf({ id: changeRequest })}>
                {translate('later.request', { id: changeRequest })}
              </Link>
            </small>
          )}
          <UndoLink relation="undoes" entry={entry} />
          <UndoLink relation="undoneBy" entry={entry} />
        </td>
        <td className="record">
          {key === null ? records : <Subject entry={entry} />}
          <small>
            {resource && names.resource(resource)}
            {key !== null && records && ` · ${records}`}
          </small>
        </td>
        <td className="reason">
          {entry.via === 'console' ? entry.reason : reasonInOwnWords(entry.reason)}
        </td>
      </tr>
      {isOpen && (
        <tr className="details">
          <td colSpan={6}>
            <EntryDetails entry={entry} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

const COLUMNS = ['id', 'at', 'actor', 'action', 'record', 'reason'];

export const useEntries = (filter: Values, { page, perPage }: Place) =>
  useRead('getAuditEntries', { filter, page, perPage }, PAGED);

interface Props {
  /** Absent until they are loaded. */
  entries?: AuditEntry[];
  read: { failure?: string; isFetching: boolean };
  /** The key of what is said when there are none. */
  empty?: string;
  filtered?: boolean;
  opensFirst?: boolean;
}

export function EntryTable(props: Props) {
  const { entries, read, empty = 'audit.empty', filtered, opensFirst = false } = props;
  const translate = useTranslate();
  const none = useCurrentUser().narrowedBy?.[0] ? (
    translate('audit.narrowed')
  ) : (
    <EmptyNote of="audit" filtered={filtered}>
      {translate(empty)}
    </EmptyNote>
  );
  const note = read.failure ?? (entries ? none : translate('crud.loading'));
  return (
    <DialogHost>
      <Reloading busy={read.isFetching}>
        <Box sx={{ containerType: 'inline-size' }}>
          <Table aria-label={translate('audit.entries')} sx={TABLE_STYLE}>
            <thead>
              <tr>
                {COLUMNS.map((name) => (
                  <TableCell key={name} variant="head" component="th" scope="col">
                    {translate(`audit.fields.${name}`)}
                  </TableCell>
                ))}
              </tr>
            </thead>
            {entries?.map((entry, index) => (
              <EntryRow
                // Under another filter, the same entry stands for another of its records.
                key={`${entry.id} ${entry.resource} ${entry.key}`}
                entry={entry}
                startsOpen={opensFirst && index === 0}
              />
            ))}
          </Table>
          {!entries?.length && (
            <CardMessage failed={read.failure !== undefined}>{note}</CardMessage>
          )}
        </Box>
      </Reloading>
    </DialogHost>
  );
}
