import { Alert, Box, Paper, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router';
import { formatTime } from '../../../core/fields/date/kind';
import { PART_PAGES } from '../../../domain/players/pages';
import type { PlayerStory } from '../../../domain/players/story';
import type { Player } from '../../../domain/players/wire';
import { catalog } from '../../../resources/catalog';
import { blockIn } from '../../api/calls/chat';
import { useProvider } from '../../api/dataProvider';
import { labelOf } from '../../app/layout/pages';
import { Blank } from '../../crud/list/Value';
import { filteredList } from '../../crud/tools/links';
import { DialogHost } from '../../crud/useDialog';
import { CopyButton } from '../../ui/CopyButton';
import { Facts } from '../../ui/labelled';
import { cardGrid, CardMessage, Heading, Inline, STACK } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { LinkOrText } from '../../ui/storyLinks';
import {
  BlockButton,
  BlockedBadge,
  blockStyles,
  useBlock,
  useCanBlock,
} from '../admin-chat/blocks';
import { FlagTable } from '../admin-chat/flags/FlagTable';
import { EvidenceButton } from '../evidence/EvidenceButton';
import { OperatorLink, SuspendedMarkOf } from '../operators/OperatorLink';
import { useLastSegment } from './address';
import { EraseButton, HoldButton, PrivacyNotices } from './privacy/controls';
import { Timeline } from './Timeline';
import { useStory, type StoryRead } from './useStory';

interface Props {
  story: PlayerStory;
  read: StoryRead;
}

const nameOf = ({ names, playerId }: PlayerStory) => names[0] ?? playerId;

/** The same name can be anyone's, so a question that cannot be taken back has the id too. */
const fullNameOf = ({ names, playerId, operatorId, operatorName }: PlayerStory) =>
  `${names[0] ?? playerId} (${names[0] ? `${playerId}, ` : ''}${operatorName ?? operatorId})`;

const inChat = (story: PlayerStory) => ({
  partnerId: story.operatorId,
  playerId: story.playerId,
  name: nameOf(story),
  ...blockIn({ ...story.block }),
});

function ChatState({ story, read }: Props) {
  const [translate, provider, canBlock] = [useTranslate(), useProvider(), useCanBlock()];
  const { operatorId, playerId } = story;
  const { toggle, edit, pending, dialog } = useBlock({
    reread: async (_, signal) => [
      inChat(await provider.getPlayer({ operatorId, playerId, query: { limit: 1 } }, { signal })),
    ],
    show: () => read.refetch().then(() => undefined),
  });
  const [player, hasHistory] = [inChat(story), !story.leftOut.includes('chat')];
  return (
    <Inline
      sx={[
        { alignItems: 'baseline', columnGap: 2, '& small': { display: 'block', lineHeight: 1.4 } },
        blockStyles,
      ]}
    >
      <div>
        {player.blocked ? (
          <BlockedBadge player={player} onEdit={edit} />
        ) : (
          translate('players.notBlocked')
        )}
      </div>
      {canBlock && (
        <BlockButton player={player} busy={pending.length > 0} onClick={() => toggle(player)} />
      )}
      {hasHistory && (
        <LinkOrText to={filteredList(PART_PAGES.chat, { playerId, partners: [operatorId] })}>
          {translate('players.history')}
        </LinkOrText>
      )}
      {dialog}
    </Inline>
  );
}

function Summary({ story, read }: Props) {
  const translate = useTranslate();
  const text = (name: string) => translate(`players.${name}`);
  const { operatorId, playerId, names, firstActivity, lastActivity } = story;
  const time = (at: string | null) => (at ? formatTime(at) : <Blank />);
  const id = (
    <>
      <bdi>{playerId}</bdi> <CopyButton text={playerId} label={text('copyId')} />
    </>
  );
  const operator = (
    <>
      <OperatorLink id={operatorId}>{story.operatorName ?? operatorId}</OperatorLink>{' '}
      <SuspendedMarkOf id={operatorId} />
    </>
  );
  const seen = names.map((name, at) => (
    <span key={name}>
      {at > 0 && ', '}
      <bdi>{name}</bdi>
    </span>
  ));
  return (
    <Paper component="section" aria-label={text('title')} sx={{ ...STACK, gap: 1, p: 2 }}>
      <Typography variant="h2" sx={{ overflowWrap: 'anywhere' }}>
        <bdi>{nameOf(story)}</bdi>
      </Typography>
      <Box
        sx={{
          ...cardGrid(380, 0.75),
          alignItems: 'baseline',
          columnGap: 3,
          '& dd': { lineHeight: '28px' },
        }}
      >
        <Facts
          of={[
            [text('id'), id],
            [text('operator'), operator],
            [text('names'), seen[0] ? seen : <Blank />],
          ]}
        />
        <Facts
          of={[
            [text('first'), time(firstActivity)],
            [text('last'), time(lastActivity)],
            [text('chat'), story.block ? <ChatState {...{ story, read }} /> : <Blank />],
          ]}
        />
      </Box>
    </Paper>
  );
}

function LeftOut({ story: { leftOut } }: Pick<Props, 'story'>) {
  const translate = useTranslate();
  const pages = leftOut
    .flatMap((part) => catalog.pages.filter(({ path }) => path === PART_PAGES[part]))
    .map((page) => labelOf(page, translate));
  if (pages.length === 0) return null;
  return <Alert severity="info">{translate('players.leftOut', { pages: pages.join(', ') })}</Alert>;
}

function Story({ player }: { player: Player }) {
  const [translate, read] = [useTranslate(), useStory(player)];
  const { story, failure, isUnknown } = read;
  if (!story) {
    return (
      <Paper sx={{ overflow: 'hidden', '& > p': { border: 0 } }}>
        <CardMessage failed={failure !== undefined && !isUnknown}>
          {failure ?? translate('crud.loading')}
        </CardMessage>
      </Paper>
    );
  }
  const flags = translate('players.flags');
  const subject = { player, name: fullNameOf(story), isHeld: Boolean(story.hold) };
  return (
    <Box sx={STACK}>
      <PageActions>
        <EvidenceButton player={player} lastActivity={story.lastActivity} />
        <HoldButton {...subject} />
        <EraseButton
          {...subject}
          hasOpenFlags={story.flags.some(({ state }) => state === 'open')}
        />
      </PageActions>
      <PrivacyNotices hold={story.hold} erasedAt={story.erasedAt} />
      <Summary {...{ story, read }} />
      <LeftOut story={story} />
      {story.flags.length > 0 && (
        <Paper component="section" aria-label={flags} sx={{ overflow: 'hidden' }}>
          <Heading sx={{ p: 2 }}>{flags}</Heading>
          <Box sx={{ maxHeight: { sm: 340 }, overflowY: 'auto' }}>
            <FlagTable flags={story.flags} label={flags} ofOnePlayer />
          </Box>
        </Paper>
      )}
      <Timeline read={read} />
    </Box>
  );
}

export default function PlayerPage() {
  const player = { operatorId: Number(useParams().operatorId), playerId: useLastSegment() };
  return (
    <DialogHost key={`${player.operatorId} ${player.playerId}`}>
      <Story player={player} />
    </DialogHost>
  );
}
