import { Box, Paper } from '@mui/material';
import { useTranslate } from 'react-admin';
import { KINDS } from '../../../domain/grants/columns';
import { pageBehind } from '../../../domain/overview';
import { catalog } from '../../../resources/catalog';
import { useCurrentUser } from '../../api/currentUser';
import { useRead } from '../../api/useRead';
import { CardMessage, Muted, STACK } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { useFirstHour } from './firstHour';
import { FirstHourButton, FirstHourGuide } from './FirstHourGuide';
import { AggregatorsCard, GrantsCard, TablesCard } from './floorCards';
import { HandoverCard } from './HandoverCard';
import { ChangesCard, RatesCard, UnlimitedCard } from './recordCards';

const POLL_MS = 15_000;

const SUMMED_UP = [
  ...Object.keys(KINDS).map((kind) => `${kind}-grants`),
  'tables',
  'limits',
  'currencies',
];

/** What can be a latest change. One that is only read comes from the floor, at any second. */
const AUDITED = catalog.resources.flatMap(({ name, calls }) =>
  calls.some((call) => call !== 'read') ? name : [],
);

const CARDS = [
  ['tables', TablesCard],
  ['aggregators', AggregatorsCard],
  ['grants', GrantsCard],
  ['unlimited', UnlimitedCard],
  ['rates', RatesCard],
  ['changes', ChangesCard],
] as const;

const ROWS = { ...STACK, gridTemplateColumns: 'repeat(auto-fit, minmax(min(300px, 100%), 1fr))' };

/** So many narrow cards stand beside the wide ones. The others go under the tables. */
const AT_THE_SIDE = 2;

const besideOf = (rows: number) => ({
  ...STACK,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(340px, 1fr)' },
  gridTemplateRows: { lg: `${'auto '.repeat(rows - 1)}1fr` },
  alignItems: 'start',
  '& > div:first-of-type': {
    gridArea: { lg: '1 / 2 / -1' },
    gridTemplateColumns: { lg: 'minmax(0, 1fr)' },
  },
});

export default function OverviewPage() {
  const translate = useTranslate();
  const user = useCurrentUser();
  const on = pageBehind(user, 'changes') ? [...SUMMED_UP, ...AUDITED] : SUMMED_UP;
  const { data, lastData, failure, updatedAt } = useRead('getOverview', undefined, {
    everyMs: POLL_MS,
    on,
  });
  const cards = CARDS.flatMap(([name, Card]) => {
    const page = pageBehind(user, name);
    const isLeftOut = name !== 'aggregators' && !data?.[name];
    const cause = failure ?? (isLeftOut ? translate('overview.leftOut') : undefined);
    return page ? <Card key={name} page={page} overview={data} failure={cause} /> : [];
  });
  const narrow = cards.filter(({ key }) => key !== 'tables' && key !== 'changes');
  const [side, under] = [narrow.slice(0, AT_THE_SIDE), narrow.slice(AT_THE_SIDE)];
  const wide = cards.length - narrow.length;
  const firstHour = useFirstHour(lastData?.steps ?? []);
  const time = new Date(updatedAt).toISOString().slice(11, 19);
  const message = (text: string) => (
    <Paper sx={{ '& > *': { borderTop: 0 } }}>
      <CardMessage>{translate(text)}</CardMessage>
    </Paper>
  );

  if (!data && !failure) return message('crud.loading');
  const summary = (
    <>
      <HandoverCard tables={data?.tables} />
      {cards.length === 0 && message('overview.noCards')}
      <Box sx={side.length > 0 && wide > 0 ? besideOf(wide + Math.sign(under.length)) : STACK}>
        {cards.find(({ key }) => key === 'tables')}
        {side.length > 0 && <Box sx={ROWS}>{side}</Box>}
        {under.length > 0 && <Box sx={ROWS}>{under}</Box>}
        {cards.find(({ key }) => key === 'changes')}
      </Box>
    </>
  );
  return (
    <>
      <PageActions>
        {data && (
          <Muted sx={{ alignSelf: 'center' }}>{translate('overview.updated', { time })}</Muted>
        )}
        <FirstHourButton {...firstHour} />
      </PageActions>
      {firstHour.isShown && <FirstHourGuide {...firstHour} />}
      {!(firstHour.isAlone && data) && summary}
    </>
  );
}
