import { Alert, Box, Typography } from '@mui/material';
import { useState } from 'react';
import { useDataProvider, useTranslate, type RaRecord } from 'react-admin';
import type { MergeRules, Side, Sides, TheirChange } from '../../../../core/merge';
import { asText, type Values } from '../../../../core/values';
import { ApiError, isOutdated } from '../../../api/ApiError';
import { offers } from '../../../api/dataProvider';
import { WorkDialog } from '../../../ui/LargeDialog';
import { Muted } from '../../../ui/layout';
import { useEntity, useLabels } from '../../entity';
import { MarkNotice } from '../../later/marks';
import { mergeForm } from './mergeForm';
import { ContestedValue, LapsedValue, TakenValues, useWording, type OwnWording } from './values';

export type Conflict = ReturnType<typeof useConflict>;

/** Follows the record under an open form, when a save finds that someone else was quicker. */
export function useConflict<Edited extends RaRecord | undefined>(opened: Edited) {
  const translate = useTranslate();
  const { noun } = useLabels();
  const { name, key } = useEntity().resource;
  const dataProvider = useDataProvider();
  // What the edit starts from: the record that was opened, or the last one merged with.
  const [record, setRecord] = useState<Edited | RaRecord>(opened);
  // What someone else saved, while it waits to be merged.
  const [latest, setLatest] = useState<RaRecord>();
  // What became of the last save, if it met someone else's.
  const [outcome, setOutcome] = useState<'merged' | 'removed'>();

  /** Looks into a failed save. True if someone else's change explains it. */
  async function recover(error: unknown) {
    setOutcome(undefined);
    if (!record || !offers('hasVersions') || !isOutdated(error)) return false;
    try {
      const { data } = await dataProvider.getOne<RaRecord>(name, { id: asText(record[key.name]) });
      if (data.version === record.version) return false;
      setLatest(data);
      return true;
    } catch (failure) {
      const isRemoved = failure instanceof ApiError && failure.status === 404;
      if (isRemoved) setOutcome('removed');
      return isRemoved;
    }
  }

  /** Goes on from `latest`. */
  function adopt() {
    if (latest) setRecord(latest);
    setLatest(undefined);
    setOutcome('merged');
  }
  const notice = outcome ? (
    <Alert severity={outcome === 'removed' ? 'error' : 'info'} sx={{ mx: 3, mb: 2, flexShrink: 0 }}>
      {translate(`conflict.${outcome}`, { noun })}
    </Alert>
  ) : (
    record && <MarkNotice record={record} />
  );
  return { record, latest, notice, recover, adopt, dismiss: () => setLatest(undefined) };
}

interface Props {
  conflict: Conflict;
  sides: Sides;
  rules?: Omit<MergeRules, 'choose'>;
  wording?: OwnWording;
  /** Puts the merged record into the form. */
  onMerged: (merged: Values) => void;
}

const LIST = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 1.5,
  typography: 'body2',
  overflowWrap: 'anywhere',
};

const keyOf = (steps: string[]) => JSON.stringify(steps);

/** Shows what someone else saved meanwhile, and asks about each value that both changed. */
export function ConflictDialog({ conflict, sides, rules, wording: own, onMerged }: Props) {
  const translate = useTranslate();
  const { fields } = useEntity().resource;
  const { noun } = useLabels();
  const wording = useWording(sides, own);
  const [chosen, setChosen] = useState<Partial<Record<string, Side>>>({});
  const choose = (steps: string[]) => chosen[keyOf(steps)];
  const { merged, changes, lapsed } = mergeForm(fields, sides, { ...rules, choose });
  const placeOf = ({ steps }: TheirChange) => fields.findIndex(({ name }) => name === steps[0]);
  const listed = changes.toSorted((a, b) => placeOf(a) - placeOf(b));
  const contested = listed.filter((change) => change.contested);
  const taken = listed.filter((change) => !change.contested);
  const undecided = contested.filter(({ steps }) => !choose(steps)).length;
  const heading = (name: string) => (
    <Typography component="h3" variant="subtitle2" sx={{ mt: 1, mb: -0.5 }}>
      {translate(`conflict.${name}`)}
    </Typography>
  );
  function merge() {
    onMerged(merged);
    conflict.adopt();
  }

  return (
    <WorkDialog
      title={translate('conflict.title', { noun })}
      width={720}
      note={undecided > 0 ? translate('conflict.undecided', { smart_count: undecided }) : ''}
      closeLabel={translate('preview.back')}
      onClose={conflict.dismiss}
      action={{ label: translate('conflict.merge'), disabled: undecided > 0, onClick: merge }}
    >
      <Box sx={LIST}>
        <Muted>{translate('conflict.intro')}</Muted>
        {changes.length + lapsed.length === 0 && translate('conflict.unseen')}
        {lapsed.map((each) => (
          <LapsedValue key={each.field.path} {...each} merged={merged} wording={wording} />
        ))}
        {contested.length > 0 && heading('contested')}
        {contested.map((change) => (
          <ContestedValue
            key={keyOf(change.steps)}
            change={change}
            wording={wording}
            chosen={choose(change.steps)}
            onChoose={(side) => setChosen({ ...chosen, [keyOf(change.steps)]: side })}
          />
        ))}
        {taken.length > 0 && heading('taken')}
        {taken.length > 0 && <TakenValues changes={taken} wording={wording} />}
      </Box>
    </WorkDialog>
  );
}
