import { Alert, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { inOwnWords } from '../../../i18n/language';
import { CountTiles } from '../../../ui/CountTiles';
import { useCount } from '../../../ui/useCount';
import { ChangeList } from '../../limits/preview/ChangeList';
import { OUTCOME_COLOURS } from '../../limits/preview/sections';
import { ItemList } from '../records/ItemList';
import type { Preview } from './useUndo';

const OUTCOMES = ['created', 'updated', 'removed'] as const;

export const totalOf = (counts?: Pick<Preview, (typeof OUTCOMES)[number]>) =>
  OUTCOMES.reduce((sum, outcome) => sum + (counts?.[outcome] ?? 0), 0);

/** What an undo would do. Limits are grouped as in their own previews. */
export function UndoChanges({ preview }: { preview: Preview }) {
  const translate = useTranslate();
  const counted = useCount();
  const { limits, notes } = preview;
  const total = totalOf(preview);
  const items = preview.items.filter(({ resource }) => !limits || resource !== 'limits');
  const warnings = limits?.warned
    ? [...notes, counted('limitsPreview.warned', limits.warned)]
    : notes;
  if (total === 0) return <Alert severity="info">{translate('limitsPreview.nothing')}</Alert>;

  return (
    <>
      {total > 1 && (
        <CountTiles
          tiles={OUTCOMES.map((outcome) => ({
            label: translate(`limitsPreview.counts.${outcome}`),
            count: preview[outcome],
            colour: OUTCOME_COLOURS[outcome],
          }))}
        />
      )}
      {warnings.map((warning) => (
        <Alert key={warning} severity="warning">
          {inOwnWords(warning)}
        </Alert>
      ))}
      {items.length > 0 && <ItemList planned items={items} />}
      {items.length + totalOf(limits) < total && (
        <Typography variant="body2" color="textSecondary">
          {translate('audit.undo.unlisted')}
        </Typography>
      )}
      {limits && <ChangeList limits={limits} />}
    </>
  );
}
