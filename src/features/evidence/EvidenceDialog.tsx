import { Alert, Box, Button, Checkbox, FormControlLabel } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { momentOf } from '../../../core/moments';
import { asText } from '../../../core/values';
import { EVIDENCE, MAX_PACK_DAYS, type PackChoices } from '../../../domain/evidence/wire';
import { playerPath, roundPath, type Player } from '../../../domain/players/wire';
import { hasFinding, type RoundPlayer, type RoundQuery } from '../../../domain/rounds/wire';
import { messageOf } from '../../api/messageOf';
import { withDates } from '../../api/periods';
import { serverNow } from '../../api/serverClock';
import { useOperation } from '../../api/useOperation';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import PeriodFilter from '../../crud/inputs/PeriodFilter';
import { Can } from '../../ui/Can';
import { CopyButton } from '../../ui/CopyButton';
import { Modal, WorkDialog } from '../../ui/LargeDialog';
import { Muted } from '../../ui/layout';

export type Subject =
  | { round: RoundQuery; players: RoundPlayer[] }
  | { player: Player; lastActivity?: string | null };

interface Props<Of = Subject> {
  subject: Of;
  choices: PackChoices;
  onChange: (choices: PackChoices) => void;
}

const valueOf = ({ operatorId, playerId }: PackChoices) => JSON.stringify({ operatorId, playerId });

function WhoIsIn({ subject: players, choices, onChange }: Props<RoundPlayer[]>) {
  const translate = useTranslate();
  const option = (key: string, player?: RoundPlayer, whose: PackChoices = {}) => {
    const names = {
      player: player?.playerId,
      operator: player?.operatorName ?? player?.operatorId,
    };
    const value = valueOf(whose);
    return [value, { value, label: translate(`evidence.who.${key}`, names) }] as const;
  };
  const options = new Map([
    option('all'),
    ...players.map((each) => option('player', each, each)),
    ...players.map((each) => option('operator', each, { operatorId: each.operatorId })),
  ]);
  const isShared = new Set(players.map(({ operatorId }) => operatorId)).size > 1;
  return (
    <>
      <OptionSelect
        required
        label={translate('evidence.players')}
        options={[...options.values()]}
        value={valueOf(choices)}
        hint={choices.operatorId === undefined ? undefined : translate('evidence.othersLeftOut')}
        onChange={(value) => {
          const { operatorId, playerId } = JSON.parse(asText(value)) as PackChoices;
          onChange({ ...choices, operatorId, playerId });
        }}
      />
      {isShared && choices.operatorId === undefined && (
        <Alert severity="warning">{translate('evidence.shared')}</Alert>
      )}
    </>
  );
}

function Period({ choices, onChange }: Omit<Props, 'subject'>) {
  const translate = useTranslate();
  return (
    <PeriodFilter
      values={{ ...choices }}
      inputOf={({ name, edge }) => ({
        required: true,
        label: translate(`evidence.${name}`),
        hint: edge === 'end' ? translate('evidence.mostDays', { days: MAX_PACK_DAYS }) : undefined,
      })}
      onChange={(period) => onChange({ ...choices, ...period })}
    />
  );
}

const WEEK_MS = 6 * 24 * 60 * 60_000;

/** The safe choice comes first: one player, whose complaint it most likely is, or their last week. */
function firstChoices(subject: Subject): PackChoices {
  if ('round' in subject) {
    const { operatorId, playerId } = subject.players.find(hasFinding) ?? subject.players[0] ?? {};
    return {
      operatorId,
      playerId,
      startDate: subject.round.startDate,
      endDate: subject.round.endDate,
    };
  }
  const end = subject.lastActivity ? Date.parse(subject.lastActivity) : serverNow();
  const [startDate, endDate] = [end - WEEK_MS, end].map((ms) =>
    new Date(ms).toISOString().slice(0, 10),
  );
  return { startDate, endDate };
}

function Saved({ name, hash, onClose }: { name: string; hash: string; onClose: () => void }) {
  const translate = useTranslate();
  const audit = `${AUDIT_PAGE}?${new URLSearchParams({ resource: EVIDENCE, key: hash })}`;
  return (
    <Modal
      title={translate('evidence.title')}
      width={600}
      onClose={onClose}
      actions={
        <Can verb="view" on={AUDIT_PAGE}>
          <Button component={Link} to={audit}>
            {translate('evidence.inAudit')}
          </Button>
        </Can>
      }
    >
      <Alert severity="success" sx={{ overflowWrap: 'anywhere' }}>
        {translate('evidence.saved', { name })}
      </Alert>
      <div>
        <Muted>{translate('evidence.hash')}</Muted>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
          <Box component="code" sx={{ fontSize: '0.8125rem', overflowWrap: 'anywhere' }}>
            {hash}
          </Box>
          <CopyButton text={hash} label={translate('evidence.copyHash')} />
        </Box>
      </div>
    </Modal>
  );
}

export default function EvidenceDialog({
  subject,
  onClose,
}: {
  subject: Subject;
  onClose: () => void;
}) {
  const translate = useTranslate();
  const [typed, setChoices] = useState(() => firstChoices(subject));
  const choices = withDates({ ...typed });
  const [hash, setHash] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const { run, busy } = useOperation('saveEvidence', {
    success: false,
    onSuccess: setHash,
    recover(error) {
      setRefusal(messageOf(error));
      return true;
    },
  });
  const isRound = 'round' in subject;
  const words = isRound
    ? [subject.round.roundId, choices.playerId]
    : [subject.player.playerId, choices.startDate, choices.endDate];
  const name = `${['evidence', ...words]
    .filter(Boolean)
    .join('_')
    .replace(/[^\p{L}\d_-]+/gu, '-')
    .slice(0, 80)}.zip`;
  if (hash !== undefined) return <Saved name={name} hash={hash} onClose={onClose} />;

  const of = isRound ? roundPath(subject.round.roundId) : playerPath(subject.player);
  function onChange(next: PackChoices) {
    setChoices(next);
    setRefusal(undefined);
  }
  return (
    <WorkDialog
      title={translate('evidence.title')}
      width={660}
      onClose={onClose}
      closeLabel={translate('crud.close')}
      progress={busy ? { text: translate('evidence.making') } : undefined}
      footer={refusal && <Alert severity="error">{refusal}</Alert>}
      action={{
        label: translate('evidence.save'),
        disabled:
          !isRound && ![choices.startDate, choices.endDate].every((day) => momentOf(day, 'start')),
        onClick: () => void run({ of, name, ...choices }),
      }}
    >
      <Muted>{translate('evidence.about')}</Muted>
      {isRound ? (
        <WhoIsIn subject={subject.players} choices={choices} onChange={onChange} />
      ) : (
        <Period choices={typed} onChange={onChange} />
      )}
      <FormControlLabel
        label={translate('evidence.internal')}
        control={
          <Checkbox
            checked={choices.internal ?? false}
            onChange={(_, internal) => onChange({ ...choices, internal })}
          />
        }
      />
      {choices.internal && <Alert severity="warning">{translate('evidence.keepInside')}</Alert>}
    </WorkDialog>
  );
}
