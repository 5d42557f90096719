import Waiting from '@mui/icons-material/HourglassTop';
import Scheduled from '@mui/icons-material/Schedule';
import { Alert, Box, Link, Tooltip } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { REQUESTS, type Marks } from '../../../core/approvals';
import { formatTime } from '../../../core/fields/date/kind';
import { asText, type Values } from '../../../core/values';
import { useObservable } from '../../api/observable';
import { pathOf, requestSummary } from '../../api/requests';
import { useRead } from '../../api/useRead';
import { useEntity } from '../entity';

const POLL_MS = 10_000;

/** Gives the mark of each of the records. It asks only while some request is about their resource. */
export function useMarks(records: Values[]) {
  const { name, key } = useEntity().resource;
  const keyOf = (record: Values) => asText(record[key.name]);
  const isMarked = useObservable(requestSummary)?.marked.includes(name) === true;
  const enabled = isMarked && records.length > 0;
  const input = { resource: name, keys: records.map(keyOf) };
  const { data } = useRead('getMarks', input, {
    enabled,
    withLists: true,
    everyMs: POLL_MS,
    on: [REQUESTS],
  });
  return (record: Values) => (enabled ? data?.[keyOf(record)] : undefined);
}

function useWording(mark: Marks[string]) {
  const translate = useTranslate();
  const kind = mark?.state === 'waiting' || mark?.state === 'scheduled' ? mark.state : 'reverting';
  return {
    title: translate(`later.marks.${kind}`) + (mark?.at ? ` (${formatTime(mark.at)})` : ''),
    risk: translate(`later.marks.${kind === 'reverting' ? 'keeps' : 'outdates'}`),
  };
}

export function RowMark({ mark }: { mark: Marks[string] }) {
  const { title } = useWording(mark);
  if (!mark) return null;
  const { id, state } = mark;
  const Icon = state === 'waiting' ? Waiting : Scheduled;
  const target = id === null ? { role: 'img' } : { component: RouterLink, to: pathOf({ id }) };
  return (
    <Tooltip title={title}>
      <Box
        component="span"
        {...target}
        sx={{ display: 'inline-flex', p: 0.5, verticalAlign: 'middle', color: 'warning.main' }}
      >
        <Icon sx={{ fontSize: 16 }} />
      </Box>
    </Tooltip>
  );
}

/** Above a record's form, since saving it would make that request stale. */
export function MarkNotice({ record }: { record: Values }) {
  const translate = useTranslate();
  const mark = useMarks([record])(record);
  const { title, risk } = useWording(mark);
  if (!mark) return null;
  const { id } = mark;
  return (
    <Alert severity="warning" sx={{ mx: 3, mb: 2, flexShrink: 0 }}>
      {title}. {risk}{' '}
      {id !== null && (
        <Link component={RouterLink} to={pathOf({ id })} color="inherit">
          {translate('later.request', { id })}
        </Link>
      )}
    </Alert>
  );
}
