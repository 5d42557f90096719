import { Box, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { MergeRules, Side, Sides, TheirChange } from '../../../../core/merge';
import type { Values } from '../../../../core/values';
import { WorkDialog } from '../../../ui/LargeDialog';
import { Muted } from '../../../ui/layout';
import { useEntity, useLabels } from '../../entity';
import { mergeForm } from './mergeForm';
import type { Conflict } from './useConflict';
import { ContestedValue, LapsedValue, TakenValues, useWording, type OwnWording } from './values';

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
