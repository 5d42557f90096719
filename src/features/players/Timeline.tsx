import { Alert, Button, Paper, Tab, Tabs } from '@mui/material';
import { useTranslate } from 'react-admin';
import { PART_PAGES } from '../../../domain/players/pages';
import { ITEM_KINDS, type ItemKind, type TimelineItem } from '../../../domain/players/story';
import { useAllows } from '../../api/authProvider';
import { InstantPeriod } from '../../crud/inputs/PeriodFilter';
import { EmptyNote } from '../../crud/empty/EmptyNote';
import { CardMessage, Heading, Inline, UNDERLINED } from '../../ui/layout';
import { PlainTable, STACKED_ON_PHONE, type PlainColumn } from '../../ui/PlainTable';
import { Reloading } from '../../ui/ProgressBar';
import { utcText } from '../admin-chat/parts';
import { Action, KindMark, What, Where } from './items';
import { BOUNDS, useTimelineFilter, type StoryRead } from './useStory';

const { chat, logs, flags: _, ...providers } = PART_PAGES;
const PAGES: Record<ItemKind, string[]> = {
  chat: [chat],
  transaction: [logs],
  grant: Object.values(providers),
};

const STYLE = {
  '& td': { py: 0.5, height: 44, overflowWrap: 'anywhere' },
  '& small': { display: 'block', color: 'text.secondary' },
  '& .time, & .kind': { width: '1%', whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' },
  '& td.what': { width: '38%', whiteSpace: 'pre-wrap' },
  '& .row-actions': { width: '1%', textAlign: 'right', whiteSpace: 'nowrap' },
};

const ON_PHONE = {
  '@media (max-width: 599.95px)': {
    '&& td': { pl: 2 },
    '&& td.what': { flexBasis: '100%' },
    '&& td.row-actions': { ml: 'auto' },
    '& tr': { alignItems: 'center' },
  },
};

export function Timeline({ read: { items, failure, isFetching, older } }: { read: StoryRead }) {
  const [translate, allows, { filter, change }] = [
    useTranslate(),
    useAllows(),
    useTimelineFilter(),
  ];
  const text = (name: string) => translate(`players.${name}`);
  const kinds = ITEM_KINDS.filter(
    (kind) => kind === filter.kind || PAGES[kind].some((page) => allows('show', page)),
  ).reverse();
  if (kinds.length === 0) return null;

  const columns: PlainColumn<TimelineItem>[] = [
    {
      head: translate('crud.utc', { label: text('time') }),
      className: 'time',
      cell: ({ at }) => utcText(at),
    },
    { head: text('kind'), className: 'kind', cell: ({ kind }) => <KindMark kind={kind} /> },
    { head: text('what'), className: 'what', cell: (item) => <What item={item} /> },
    { head: text('where'), cell: (item) => <Where item={item} /> },
    {
      head: translate('crud.actions'),
      className: 'row-actions',
      cell: (item) => <Action item={item} />,
    },
  ];
  const none = (
    <EmptyNote
      of="timeline"
      filtered={Boolean(filter.kind ?? filter.from ?? filter.to)}
      onClear={() => change({ kind: undefined, from: undefined, to: undefined })}
    >
      {text('none')}
    </EmptyNote>
  );
  return (
    <Paper component="section" aria-label={text('timeline')} sx={{ overflow: 'hidden' }}>
      <Inline sx={{ p: 2, pb: 0.5, gap: 1.5 }}>
        <Heading sx={{ flex: { xs: '1 1 100%', sm: 'auto' } }}>{text('timeline')}</Heading>
        <InstantPeriod bounds={BOUNDS} values={filter} onChange={change} />
      </Inline>
      <Tabs
        variant="scrollable"
        scrollButtons={false}
        aria-label={text('kind')}
        value={filter.kind ?? ''}
        onChange={(__, kind: string) => change({ kind })}
        sx={{ px: 1, ...UNDERLINED }}
      >
        <Tab value="" label={text('tabs.all')} />
        {kinds.map((kind) => (
          <Tab key={kind} value={kind} label={text(`tabs.${kind}`)} />
        ))}
      </Tabs>
      <Reloading busy={isFetching}>
        {items?.[0] ? (
          <PlainTable
            label={text('timeline')}
            columns={columns}
            rows={items}
            keyOf={({ kind, id }) => `${kind} ${id}`}
            sx={[STYLE, STACKED_ON_PHONE, ON_PHONE]}
          />
        ) : (
          !failure && <CardMessage>{items ? none : translate('crud.loading')}</CardMessage>
        )}
      </Reloading>
      {failure && (
        <Alert severity="error" sx={{ m: 2 }}>
          {failure}
        </Alert>
      )}
      {older && (
        <Button fullWidth sx={{ py: 1.25, borderRadius: 0 }} onClick={older}>
          {text('older')}
        </Button>
      )}
    </Paper>
  );
}
