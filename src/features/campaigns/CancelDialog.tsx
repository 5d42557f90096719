import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { CancelAnswer, CancelPreview, CancelResult } from '../../../domain/campaigns/wire';
import { useProvider } from '../../api/dataProvider';
import type { Call } from '../../api/http';
import { useOperation } from '../../api/useOperation';
import { useRead } from '../../api/useRead';
import { PagerBar, usePaging } from '../../crud/list/Pager';
import { inOwnWords } from '../../i18n/language';
import { formatCount } from '../../ui/format';
import { CountTiles } from '../../ui/labelled';
import { Modal } from '../../ui/LargeDialog';
import { PlainTable } from '../../ui/PlainTable';
import { ProgressBar } from '../../ui/ProgressBar';
import { PlayerLink } from '../players/PlayerLink';
import { CancelOutcome, WITH_CAUSES } from './CampaignGrants';
import { useText } from './parts';
import { providerName } from './providers';

/** What needs attention comes first. */
const ORDER = ['failed', 'pending', 'canceled', 'left'] as const;
const WRAPPED = { flex: 'none', '& td': { whiteSpace: 'normal' }, ...WITH_CAUSES };

function Results({
  answer: { counts, results },
  operatorId,
}: {
  answer: CancelAnswer;
  operatorId: number;
}) {
  const text = useText();
  const [sorted] = useState(() =>
    ORDER.flatMap((each) => results.filter(({ result }) => result === each)),
  );
  const { shown, isPaged, paging } = usePaging(sorted);
  return (
    <>
      <Alert severity={counts.failed > 0 ? 'error' : counts.pending > 0 ? 'info' : 'success'}>
        {text(
          counts.failed > 0
            ? 'cancel.someFailed'
            : counts.pending > 0
              ? 'cancel.goesOn'
              : 'cancel.done',
        )}
      </Alert>
      <CountTiles
        tiles={ORDER.map((each) => ({
          label: text(`cancel.results.${each}`),
          count: counts[each],
        }))}
      />
      <PlainTable<CancelResult>
        label={text('cancel.result')}
        rows={shown}
        keyOf={({ id }) => id}
        sx={WRAPPED}
        columns={[
          {
            head: text('player'),
            cell: ({ playerId }) => <PlayerLink {...{ operatorId, playerId }} />,
          },
          { head: text('provider'), cell: ({ kind }) => providerName(kind) },
          { head: text('cancel.result'), cell: (row) => <CancelOutcome {...row} /> },
        ]}
      />
      {isPaged && <PagerBar {...paging} />}
    </>
  );
}

interface Props {
  id: number;
  operatorId: number;
  onClose: () => void;
}

export function CancelDialog({ id, operatorId, onClose }: Props) {
  const [text, translate, provider] = [useText(), useTranslate(), useProvider()];
  const [answer, setAnswer] = useState<CancelAnswer>();
  const dryRun = async (_: number, call: Call) =>
    (await provider.cancelCampaignGrants(id, {
      ...call,
      dryRun: true,
    })) as unknown as CancelPreview;
  const { data, failure } = useRead(dryRun, id, {
    key: ['cancelPreview', id],
    gcTime: 0,
    enabled: !answer,
  });
  // Without the digest: deliveries and play go on, and must not stand in the way of a stop.
  const { run, busy } = useOperation('cancelCampaignGrants', {
    success: false,
    onSuccess: setAnswer,
  });
  const groups = (data?.groups ?? []).toSorted(
    (a, b) => Number(Boolean(a.fault)) - Number(Boolean(b.fault)),
  );
  const count = groups.reduce((sum, group) => sum + (group.fault ? 0 : group.count), 0);

  const preview = data && (
    <>
      <Alert severity={count > 0 ? 'warning' : 'info'}>
        {count > 0 ? text('cancel.warning') : text('cancel.nothing')}
      </Alert>
      {groups.length > 0 && (
        <PlainTable
          label={text('grants')}
          rows={groups}
          sx={WRAPPED}
          columns={[
            { head: text('provider'), cell: ({ kind }) => providerName(kind) },
            { head: text('grants'), cell: (group) => formatCount(group.count) },
            {
              head: text('cancel.plan'),
              cell: ({ message, fault }) =>
                fault ? (
                  <>
                    {text('cancel.stays')}
                    <small>{inOwnWords(message, fault)}</small>
                  </>
                ) : (
                  <strong>{text('cancel.goes')}</strong>
                ),
            },
          ]}
        />
      )}
    </>
  );
  return (
    <Modal
      title={text('cancel.action')}
      width={720}
      busy={busy}
      onClose={onClose}
      actions={
        !answer && (
          <Button
            variant="contained"
            color="error"
            loading={busy}
            disabled={count === 0}
            onClick={({ detail }) => detail < 2 && void run(id)}
          >
            {text('cancel.confirm', { count })}
          </Button>
        )
      }
    >
      {answer ? <Results {...{ answer, operatorId }} /> : preview}
      {!answer && failure && <Alert severity="error">{failure}</Alert>}
      {!answer && !data && !failure && <ProgressBar label={translate('crud.loading')} />}
    </Modal>
  );
}
