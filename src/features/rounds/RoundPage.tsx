import { Alert, Box, Paper, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import { formatTime } from '../../../core/fields/date/kind';
import type { Occurrence } from '../../../domain/rounds/wire';
import { hasStatus } from '../../api/ApiError';
import { useOptionalUser } from '../../api/currentUser';
import { withDates, type Bound } from '../../api/periods';
import { useRead } from '../../api/useRead';
import { InstantPeriod } from '../../crud/inputs/PeriodFilter';
import { CopyButton } from '../../ui/CopyButton';
import { CardMessage, Inline, Muted, STACK } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { EvidenceButton } from '../evidence/EvidenceButton';
import { useLastSegment } from '../players/address';
import { Entries, Findings } from './Entries';
import { useText } from './parts';
import { Surroundings } from './Surroundings';

function Told({ roundId, of, isOne }: { roundId: string; of: Occurrence; isOne: boolean }) {
  const text = useText();
  const { tableId, tableName, startedAt, endedAt, players, withoutTable } = of;
  const table =
    tableId === null
      ? text('noTable')
      : text('table', { table: tableName ? `${tableId}, ${tableName}` : tableId });
  const times = [...new Set([startedAt, endedAt].map(formatTime))].join(' – ');
  return (
    <Box sx={STACK}>
      <div>
        <Typography
          component={isOne ? 'p' : 'h2'}
          variant={isOne ? 'body1' : 'h2'}
          sx={{ mt: isOne ? -1.5 : 2 }}
        >
          {table} · {times}
        </Typography>
        {tableId !== null && withoutTable > 0 && (
          <Muted>{text('withoutTable', { count: withoutTable })}</Muted>
        )}
      </div>
      <Findings players={players} />
      <Entries {...of} />
      <Surroundings {...of} roundId={roundId} />
    </Box>
  );
}

/** For an id that was used again and again. */
const DAY: Bound[] = [{ name: 'day', kind: 'date' }];

export default function RoundPage() {
  const [text, translate, roundId] = [useText(), useTranslate(), useLastSegment()];
  const [search, setSearch] = useSearchParams();
  const chosen = { day: search.get('day') ?? undefined };
  const { day } = withDates(chosen, DAY);
  const query = { roundId, startDate: day, endDate: day };
  const { data: round, error } = useRead('getRound', query, { gcTime: 0 });
  const isNarrowed = useOptionalUser()?.narrowedBy?.includes('table');
  const { occurrences = [] } = round ?? {};
  const isTooMuch = hasStatus(error, 400);
  return (
    <Box aria-busy={!round && !error} sx={{ ...STACK, pb: 2 }}>
      {round && (
        <PageActions>
          <EvidenceButton round={query} players={occurrences.flatMap(({ players }) => players)} />
        </PageActions>
      )}
      <Inline sx={{ gap: 0.5 }}>
        <Typography variant="h2" sx={{ overflowWrap: 'anywhere' }}>
          {roundId}
        </Typography>
        <CopyButton text={roundId} label={text('copyId')} />
      </Inline>
      {occurrences.length > 1 && (
        <Alert severity="warning">{text('several', { count: occurrences.length })}</Alert>
      )}
      {(occurrences.length > 1 || isTooMuch || day) && (
        <InstantPeriod
          bounds={DAY}
          values={chosen}
          inputOf={() => ({ label: text('day') })}
          onChange={(next) => setSearch(next.day ? next : {}, { replace: true })}
        />
      )}
      {occurrences.map((each) => (
        <Told
          key={`${each.tableId} ${each.startedAt}`}
          roundId={roundId}
          of={each}
          isOne={occurrences.length === 1}
        />
      ))}
      {round?.pastRetention && <Alert severity="warning">{text('missing.retention')}</Alert>}
      {round && isNarrowed && <Alert severity="info">{text('narrowed')}</Alert>}
      {!round && (
        <Paper sx={{ '& > *': { border: 0 } }}>
          <CardMessage failed={error !== null}>
            {error?.message ?? translate('crud.loading')}
          </CardMessage>
        </Paper>
      )}
    </Box>
  );
}
