import { Alert, Box, Checkbox, FormControlLabel } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { LimitsPreview } from '../../../../domain/limits/wire';
import { inOwnWords } from '../../../i18n/language';
import { CountTiles } from '../../../ui/CountTiles';
import { useCount } from '../../../ui/useCount';
import { ReasonField, type ReasonProps } from '../../../ui/ReasonField';
import { ChangeList } from './ChangeList';
import { OUTCOME_COLOURS } from './sections';
import { TypedCount } from './TypedCount';
import { WorkDialog, type Progress } from './WorkDialog';

interface Props {
  title: string;
  about?: ReactNode;
  preview: LimitsPreview;
  /** The data changed under the preview before this one. */
  renewed: boolean;
  /** The call is worth applying even if it changes no limit. */
  allowEmpty?: boolean;
  /** It only removes, and no form lies under it to go back to. */
  removal?: boolean;
  reason: ReasonProps;
  progress?: Progress;
  onApply: () => void;
  onBack: () => void;
}

const OUTCOMES = ['created', 'updated', 'removed'] as const;
const LEFT_ALONE = ['unchanged', 'kept', 'missing'] as const;

export function PreviewDialog(props: Props) {
  const { title, about, preview, renewed, allowEmpty, removal, progress, onApply, onBack } = props;
  const { limits } = preview;
  const translate = useTranslate();
  const counted = useCount();
  const warnings = [
    ...(preview.warnings ?? []).map((warning) => inOwnWords(warning)),
    ...(limits?.warned ? [counted('limitsPreview.warned', limits.warned)] : []),
  ];
  const removed = limits?.removed ?? 0;
  const canApply = limits !== undefined || Boolean(allowEmpty);
  const [acknowledged, setAcknowledged] = useState(warnings.length === 0);
  const [countTyped, setCountTyped] = useState(removed === 0);
  const notes = LEFT_ALONE.filter((name) => preview[name]);
  const busy = progress !== undefined;

  return (
    <WorkDialog
      title={title}
      width={960}
      note={canApply && !removal ? translate('limitsPreview.unsaved') : undefined}
      progress={progress}
      closeLabel={translate(removal ? 'ui.cancel' : 'limitsPreview.back')}
      onClose={onBack}
      footer={
        canApply && (
          <>
            {removed > 0 && <TypedCount count={removed} disabled={busy} onChange={setCountTyped} />}
            <ReasonField {...props.reason} disabled={busy} takesFocus={removed === 0} />
          </>
        )
      }
      action={{
        label: translate(removal ? 'crud.remove' : 'limitsPreview.apply'),
        disabled: !(canApply && acknowledged && countTyped),
        danger: removed > 0,
        onClick: onApply,
      }}
    >
      {renewed && <Alert severity="warning">{translate('limitsPreview.renewed')}</Alert>}
      {about}
      {limits ? (
        <CountTiles
          tiles={OUTCOMES.filter((outcome) => !removal || outcome === 'removed').map((outcome) => ({
            label: translate(`limitsPreview.counts.${outcome}`),
            count: limits[outcome],
            colour: OUTCOME_COLOURS[outcome],
          }))}
        />
      ) : (
        <Alert severity="info">
          {translate(allowEmpty ? 'limitsPreview.noLimitChanges' : 'limitsPreview.nothing')}
        </Alert>
      )}
      {notes.length > 0 && (
        <Box sx={{ typography: 'body2' }}>
          {notes.map((name) => (
            <div key={name}>{counted(`limitsPreview.${name}`, preview[name] ?? 0)}</div>
          ))}
        </Box>
      )}
      {warnings.length > 0 && (
        <Alert severity="warning">
          {warnings.map((warning, index) => (
            <div key={index}>{warning}</div>
          ))}
          {canApply && (
            <FormControlLabel
              label={translate('limitsPreview.acknowledge')}
              control={
                <Checkbox
                  checked={acknowledged}
                  onChange={(_, checked) => setAcknowledged(checked)}
                />
              }
            />
          )}
        </Alert>
      )}
      {limits && <ChangeList limits={limits} />}
    </WorkDialog>
  );
}
