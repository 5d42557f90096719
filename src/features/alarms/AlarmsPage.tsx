import { Box, Button, MenuItem, Paper, TextField } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { ALARM_LABELS, ALARM_STATES, type Alarm } from '../../../domain/alarms';
import { useCan } from '../../api/authProvider';
import { daysIn } from '../../api/periods';
import { InstantPeriod } from '../../crud/inputs/PeriodFilter';
import { EmptyNote } from '../../crud/empty/EmptyNote';
import { AddressPager, usePagedAddress } from '../../crud/list/AddressPager';
import { useArrival } from '../../crud/tools/links';
import { Toolbar } from '../../crud/tools/Toolbar';
import { inOwnWords } from '../../i18n/language';
import { useNow } from '../../ui/Elapsed';
import { CardMessage, Inline, UNDERLINED } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import AcknowledgeDialog from './AcknowledgeDialog';
import { AlarmRow } from './AlarmRow';
import { NobodyTold } from './NobodyTold';
import { useAlarms } from './useAlarms';

const THRESHOLDS = '/alarm-thresholds';
const STATES = ['active', ...ALARM_STATES, 'all'];
const FIELD = { flex: '1 1 140px', maxWidth: { sm: 220 } };

const digitsOf = (text: string) => text.normalize('NFKC').replace(/\D/g, '').slice(0, 9);

/** Leaves out what is blank, or goes without saying. */
const without = (all: Record<string, string>, usual: Record<string, string>) =>
  Object.fromEntries(Object.entries(all).filter(([name, value]) => value && value !== usual[name]));

/** Open to everyone who is signed in. The server lists only what each may see. */
export default function AlarmsPage() {
  const [translate, now] = [useTranslate(), useNow()];
  const address = usePagedAddress({ replaces: true });
  const { given, place, setParameters } = address;
  const state = STATES.find((each) => each === given.get('state')) ?? 'active';
  const kind = Object.keys(ALARM_LABELS).find((each) => each === given.get('kind')) ?? 'all';
  const tableId = digitsOf(given.get('tableId') ?? '');
  const filter = { state, kind, tableId, ...daysIn(given) };
  const { data, failure } = useAlarms(without(filter, { state: 'all', kind: 'all' }), place);
  const arrival = useArrival();
  const [chosen, setChosen] = useState<Alarm>();

  const inAddress = (changes: Record<string, string>) =>
    without({ ...filter, ...changes }, { state: 'active', kind: 'all' });
  const show = (changes: Record<string, string>) => address.show(inAddress(changes));
  const usual = { state: state === 'all' ? 'all' : 'active', kind: 'all' };
  const filtered = Object.keys(without(filter, usual)).length > 0;

  return (
    <>
      {useCan('show', THRESHOLDS) && (
        <PageActions>
          <Button variant="outlined" component={Link} to={THRESHOLDS}>
            {inOwnWords('Alarm Thresholds')}
          </Button>
        </PageActions>
      )}
      <NobodyTold />
      <Paper sx={{ overflow: 'hidden' }}>
        <Inline sx={{ p: 2, gap: 1.5, alignItems: 'flex-start', ...UNDERLINED }}>
          <TextField
            select
            label={translate('alarms.state')}
            value={state}
            sx={FIELD}
            onChange={({ target }) => show({ state: target.value })}
          >
            {STATES.map((each) => (
              <MenuItem key={each} value={each}>
                {translate(`alarms.states.${each}`)}
              </MenuItem>
            ))}
          </TextField>
          <TextField
            select
            label={inOwnWords('Kind')}
            value={kind}
            sx={FIELD}
            onChange={({ target }) => show({ kind: target.value })}
          >
            <MenuItem value="all">{translate('alarms.states.all')}</MenuItem>
            {Object.entries(ALARM_LABELS).map(([each, label]) => (
              <MenuItem key={each} value={each}>
                {inOwnWords(label)}
              </MenuItem>
            ))}
          </TextField>
          <TextField
            label={inOwnWords('Table ID')}
            key={arrival}
            defaultValue={tableId}
            sx={FIELD}
            slotProps={{ htmlInput: { inputMode: 'numeric' } }}
            onChange={({ target }) => show({ tableId: digitsOf(target.value) })}
          />
          <InstantPeriod isCompact values={filter} onChange={show} />
        </Inline>
        <Toolbar parameters={address.parametersOf(inAddress({}))} onApply={setParameters} />
        {data?.items[0] ? (
          <Box component="ul" aria-label={translate('alarms.title')} sx={{ m: 0, p: 0 }}>
            {data.items.map((alarm) => (
              <AlarmRow
                key={alarm.id}
                alarm={alarm}
                now={now}
                onAcknowledge={() => setChosen(alarm)}
              />
            ))}
          </Box>
        ) : (
          <CardMessage failed={Boolean(failure)}>
            {failure ??
              (data ? (
                <EmptyNote of="alarms" filtered={filtered} onClear={() => setParameters({})}>
                  {translate('alarms.none')}
                </EmptyNote>
              ) : (
                translate('crud.loading')
              ))}
          </CardMessage>
        )}
        <AddressPager shrinks address={address} filter={inAddress({})} total={data?.total} />
      </Paper>
      {chosen && <AcknowledgeDialog alarm={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
