import { FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { DEFAULT_TYPE, limitTypeName } from '../../../../domain/limits/limit';
import type { FillRequest } from '../../../../domain/limits/wire';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { optionFor } from '../../../crud/useOptions';
import { BulkDialog, Tick } from '../bulk/BulkDialog';
import { useOperators, useTemplates } from '../options';
import { useBulkWrite } from '../preview/useBulkWrite';
import { countSet, type Cell } from './grid';

const SOURCES = ['fromOperator', 'templateId'] as const;

type Source = (typeof SOURCES)[number];

interface Props {
  operator: number;
  limitType: number;
  cells: Cell[];
  onDone: () => void;
}

export default function FillDialog({ operator, limitType, cells, onDone }: Props) {
  const translate = useTranslate();
  const operators = useOperators();
  const templates = useTemplates();
  const [source, setSource] = useState<Source>('fromOperator');
  const [chosen, setChosen] = useState<Pick<FillRequest, Source>>({});
  const [rewriteExisting, setRewriteExisting] = useState(false);
  const title = translate('limitsCoverage.fillTitle', { smart_count: cells.length });
  const { start, progress, preview } = useBulkWrite('fillLimits', {
    title: translate('limitsBulk.previewOf', { action: title }),
    onSuccess: onDone,
  });

  const others = operators.options.filter(({ value }) => value !== operator);
  const alreadySet = countSet(cells);
  function fill() {
    start({
      operator,
      limitType,
      cells: cells.map(({ tableId, currency }) => ({ tableId, currency })),
      [source]: chosen[source],
      rewriteExisting,
    });
  }

  return (
    <BulkDialog
      preview={preview}
      title={title}
      width={560}
      dirty={false}
      progress={progress}
      action={{
        label: translate('limitsDerive.preview'),
        disabled: !chosen[source],
        onClick: fill,
      }}
    >
      <Typography variant="body2" color="textSecondary">
        {translate('limitsCoverage.fillTarget', {
          limitType: limitTypeName(limitType),
          operator: optionFor(operators.options, operator).label,
        })}
      </Typography>
      <RadioGroup
        row
        aria-label={translate('limitsCoverage.source')}
        value={source}
        onChange={(_, next) => setSource(next as Source)}
      >
        {SOURCES.map((each) => (
          <FormControlLabel
            key={each}
            value={each}
            control={<Radio />}
            disabled={each === 'templateId' && limitType !== DEFAULT_TYPE}
            label={translate(`limitsCoverage.sources.${each}`)}
          />
        ))}
      </RadioGroup>
      <OptionSelect
        key={source}
        {...(source === 'templateId' ? templates : { ...operators, options: others })}
        required
        label={translate(`limitsCoverage.${source}`)}
        value={chosen[source]}
        onChange={(value) => setChosen({ ...chosen, [source]: value })}
      />
      {alreadySet > 0 && (
        <Tick
          label={translate('limitsBulk.rewrite')}
          hint={translate('limitsCoverage.alreadySet', { smart_count: alreadySet })}
          checked={rewriteExisting}
          onChange={setRewriteExisting}
        />
      )}
    </BulkDialog>
  );
}
