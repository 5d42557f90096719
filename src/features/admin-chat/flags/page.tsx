import { Box, Paper, Tab, Tabs } from '@mui/material';
import { useTranslate } from 'react-admin';
import { CHAT_FLAGS, FLAG_KINDS, FLAG_STATES } from '../../../../domain/chat-flags/wire';
import { catalog } from '../../../../resources/catalog';
import { daysIn } from '../../../api/periods';
import { useRead } from '../../../api/useRead';
import { EmptyNote } from '../../../crud/empty/EmptyNote';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { InstantPeriod } from '../../../crud/inputs/PeriodFilter';
import { AddressPager, usePagedAddress } from '../../../crud/list/AddressPager';
import { Toolbar } from '../../../crud/tools/Toolbar';
import { DialogHost } from '../../../crud/useDialog';
import { useSearchedOptions } from '../../../crud/useOptions';
import { CardMessage, Inline, UNDERLINED } from '../../../ui/layout';
import { CHAT_POLL_MS } from '../parts';
import { FlagTable } from './FlagTable';

/** Its tab, its filters and its page live in the address. */
export default function FlagsPage() {
  const translate = useTranslate();
  const address = usePagedAddress();
  const { given, place, setParameters } = address;
  const filter = {
    state: FLAG_STATES.find((each) => each === given.get('state')) ?? 'open',
    kind: FLAG_KINDS.find((each) => each === given.get('kind')),
    tableId: Number(/^\d{1,15}$/.exec(given.get('tableId') ?? '')) || undefined,
    ...daysIn(given),
  };
  const { data, failure } = useRead(
    'getChatFlags',
    { filter, ...place },
    { withLists: true, everyMs: CHAT_POLL_MS, on: [CHAT_FLAGS] },
  );
  const tables = useSearchedOptions(catalog.get('tables'), filter.tableId);

  const show = (changes: object) => address.show({ ...filter, ...changes });

  return (
    <DialogHost>
      <Paper sx={{ overflow: 'hidden' }}>
        <Tabs
          value={filter.state}
          onChange={(_, state: string) => show({ state })}
          sx={{ px: 1, ...UNDERLINED }}
        >
          {FLAG_STATES.map((each) => (
            <Tab key={each} value={each} label={translate(`flags.states.${each}`)} />
          ))}
        </Tabs>
        <Inline sx={{ p: 2, gap: 1.5, alignItems: 'flex-start', ...UNDERLINED }}>
          <Box sx={{ width: 225 }}>
            <OptionSelect
              label={translate('flags.kind')}
              options={FLAG_KINDS.map((value) => ({
                value,
                label: translate(`flags.kinds.${value}`),
              }))}
              value={filter.kind}
              onChange={(kind) => show({ kind })}
            />
          </Box>
          <Box sx={{ width: 225 }}>
            <OptionSelect
              {...tables}
              label={translate('flags.table')}
              value={filter.tableId}
              onChange={(tableId) => show({ tableId })}
            />
          </Box>
          <InstantPeriod isCompact values={filter} onChange={show} />
        </Inline>
        <Toolbar parameters={address.parametersOf(filter)} onApply={setParameters} />
        {data?.items[0] ? (
          <FlagTable flags={data.items} label={translate(`flags.states.${filter.state}`)} />
        ) : (
          <CardMessage failed={Boolean(failure)}>
            {failure ??
              (data ? (
                <EmptyNote
                  of="chat-flags"
                  filtered={Object.entries(filter).some(
                    ([name, value]) => value && name !== 'state',
                  )}
                  onClear={() => setParameters({ state: filter.state })}
                >
                  {translate('flags.none')}
                </EmptyNote>
              ) : (
                translate('crud.loading')
              ))}
          </CardMessage>
        )}
        <AddressPager shrinks {...{ address, filter }} total={data?.total} />
      </Paper>
    </DialogHost>
  );
}
