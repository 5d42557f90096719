import Collapsed from '@mui/icons-material/ChevronRight';
import Expanded from '@mui/icons-material/ExpandMore';
import { Chip, IconButton, Link } from '@mui/material';
import { useState, type MouseEvent } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { AUDIT_PAGE, type AuditEntry } from '../../../../core/audit/wire';
import { formatTime } from '../../../crud/list/Value';
import { RecordName } from '../../../crud/preview/Diff';
import { isUnconfirmed } from '../../../crud/preview/lines';
import { useCount } from '../../../ui/useCount';
import { useNames } from '../useNames';
import { EntryDetails } from './EntryDetails';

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

interface Props {
  entry: AuditEntry;
  startsOpen: boolean;
}

export function EntryRow({ entry, startsOpen }: Props) {
  const translate = useTranslate();
  const [names, counted] = [useNames(), useCount()];
  const [isOpen, setOpen] = useState(startsOpen);
  const { id, key, resource, itemCount } = entry;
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
          <small>{entry.address}</small>
        </td>
        <td className={`action ${entry.action === 'sign-in-failed' ? 'failed' : ''}`}>
          <strong>{names.action(entry.action)}</strong>{' '}
          {isUnconfirmed(entry) && <Chip color="error" label={translate('audit.unconfirmed')} />}
          <UndoLink relation="undoes" entry={entry} />
          <UndoLink relation="undoneBy" entry={entry} />
        </td>
        <td className="record">
          {key !== null && <RecordName item={entry} />}
          {key === null && itemCount > 1 && counted('audit.records', itemCount)}
          <small>
            {resource && names.resource(resource)}
            {key !== null && itemCount > 1 && ` · ${counted('audit.records', itemCount)}`}
          </small>
        </td>
        <td className="reason">{entry.reason}</td>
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
