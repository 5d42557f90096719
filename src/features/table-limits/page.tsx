import { Box, Button, Paper, Typography } from '@mui/material';
import { useId, useState } from 'react';
import { useTranslate } from 'react-admin';
import { isBlank, type Values } from '../../../core/values';
import { catalog } from '../../../resources/catalog';
import { useRead } from '../../api/useRead';
import { RecordSelect } from '../../crud/inputs/OptionSelect';
import { CheckResult } from './CheckResult';

/** Each of the call's parameters, and the resource that it is chosen from. */
const PARAMETERS = { operatorId: 'operators', tableId: 'tables', currency: 'currencies' };

export default function TableLimitsPage() {
  const translate = useTranslate();
  const [query, setQuery] = useState<Values>({});
  const reasonId = useId();
  const lacking = Object.keys(PARAMETERS)
    .filter((name) => isBlank(query[name]))
    .map((name) => translate(`tableLimits.${name}`));
  // Only Check asks, and an answer is dropped once the choice changes, so none is ever stale.
  const result = useRead('checkLimits', query, { enabled: false, gcTime: 0 });

  return (
    <Paper>
      <Box
        component="form"
        aria-label={translate('tableLimits.form')}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void result.refetch();
        }}
        sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, p: 2 }}
      >
        {Object.entries(PARAMETERS).map(([name, resource]) => (
          <Box key={name} sx={{ width: { xs: '100%', sm: 240 } }}>
            <RecordSelect
              required
              resource={catalog.get(resource)}
              label={translate(`tableLimits.${name}`)}
              value={query[name]}
              onChange={(value) => setQuery({ ...query, [name]: value })}
            />
          </Box>
        ))}
        <Button
          type="submit"
          variant="contained"
          disabled={lacking.length > 0}
          aria-describedby={reasonId}
        >
          {translate('tableLimits.check')}
        </Button>
        <Typography id={reasonId} variant="body2" sx={{ color: 'text.secondary' }}>
          {lacking.length > 0 && translate('tableLimits.lacking', { names: lacking.join(', ') })}
        </Typography>
      </Box>
      <CheckResult result={result} />
    </Paper>
  );
}
