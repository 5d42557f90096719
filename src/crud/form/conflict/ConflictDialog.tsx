import {
  Alert,
  Box,
  Button,
  DialogActions,
  DialogContent,
  DialogTitle,
  Typography,
} from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { MergeRules, Side, Sides, TheirChange } from '../../../../core/merge';
import type { Values } from '../../../../core/values';
import { LargeDialog } from '../../../ui/LargeDialog';
import { useEntity } from '../../entity';
import { useLabels } from '../../useLabels';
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

  return (
    <LargeDialog width={720} onClose={conflict.dismiss}>
      <DialogTitle>{translate('conflict.title', { noun })}</DialogTitle>
      <DialogContent dividers tabIndex={0} sx={{ typography: 'body2', overflowWrap: 'anywhere' }}>
        <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
          <Box sx={{ color: 'text.secondary' }}>{translate('conflict.intro')}</Box>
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
      </DialogContent>
      <DialogActions>
        <Box component="output" sx={{ mr: 'auto', typography: 'body2', color: 'text.secondary' }}>
          {undecided > 0 && translate('conflict.undecided', { smart_count: undecided })}
        </Box>
        <Button variant="outlined" sx={{ flexShrink: 0 }} onClick={conflict.dismiss}>
          {translate('preview.back')}
        </Button>
        <Button
          variant="contained"
          disabled={undecided > 0}
          sx={{ flexShrink: 0 }}
          onClick={() => {
            onMerged(merged);
            conflict.adopt();
          }}
        >
          {translate('conflict.merge')}
        </Button>
      </DialogActions>
    </LargeDialog>
  );
}

export function ConflictNotice({ outcome }: Pick<Conflict, 'outcome'>) {
  const translate = useTranslate();
  const { noun } = useLabels();
  if (!outcome) return null;
  return (
    <Alert severity={outcome === 'removed' ? 'error' : 'info'} sx={{ mx: 3, mb: 2, flexShrink: 0 }}>
      {translate(`conflict.${outcome}`, { noun })}
    </Alert>
  );
}
