import { Alert, Box, Button, Chip, Paper } from '@mui/material';
import { useId, useState } from 'react';
import { useTranslate } from 'react-admin';
import { momentOf } from '../../../core/moments';
import { isBlank, isObject, type Values } from '../../../core/values';
import { DEFAULT_TYPE, limitTypeName } from '../../../domain/limits/limit';
import { catalog } from '../../../resources/catalog';
import { useCan } from '../../api/authProvider';
import { withDates } from '../../api/periods';
import { useRead } from '../../api/useRead';
import { EmptyNote } from '../../crud/empty/EmptyNote';
import { RecordSelect } from '../../crud/inputs/OptionSelect';
import { CardMessage, Muted } from '../../ui/layout';
import { AS_OF, AsOfInput, PastNotice } from '../limits/list/past';
import { SettingsTree } from '../limits/SettingsTree';

type TypedSettings = [limitType: number, settings: unknown];

const VIP_KEY = /^VIPlimit([1-9]\d*)$/;

const isEmpty = (tree: unknown) => !tree || Object.keys(tree).length === 0;

/** The Default limit is at the top of the answer, and each VIP type beside it under its name. */
function limitsByType(answer: unknown): TypedSettings[] {
  if (!isObject(answer)) return isEmpty(answer) ? [] : [[DEFAULT_TYPE, answer]];
  const entries = Object.entries(answer);
  const usual = Object.fromEntries(entries.filter(([key]) => !VIP_KEY.test(key)));
  const vip = entries.flatMap(([key, settings]): TypedSettings[] => {
    const limitType = VIP_KEY.exec(key)?.[1];
    return limitType ? [[Number(limitType), settings]] : [];
  });
  const all: TypedSettings[] = [[DEFAULT_TYPE, usual], ...vip];
  return all.filter(([, settings]) => !isEmpty(settings)).sort((a, b) => a[0] - b[0]);
}

function CheckResult({ result }: { result: ReturnType<typeof useRead<'checkLimits'>> }) {
  const translate = useTranslate();
  const { error, isFetching } = result;
  const data = result.data === undefined ? undefined : limitsByType(result.data);
  if (isFetching) return <CardMessage>{translate('tableLimits.loading')}</CardMessage>;
  if (error) return <CardMessage failed>{error.message}</CardMessage>;
  if (!data) return <CardMessage>{translate('tableLimits.prompt')}</CardMessage>;
  if (data.length === 0)
    return (
      <CardMessage>
        <EmptyNote of="table-limits">{translate('tableLimits.none')}</EmptyNote>
      </CardMessage>
    );
  return (
    <>
      {data[0]?.[0] !== DEFAULT_TYPE && (
        <Alert severity="warning" sx={{ mx: 2, mb: 2 }}>
          {translate('tableLimits.noDefault')}
        </Alert>
      )}
      {data.map(([limitType, settings]) => (
        <Box
          key={limitType}
          component="section"
          aria-label={limitTypeName(limitType)}
          sx={{ p: 2, borderTop: 1, borderColor: 'divider' }}
        >
          <Chip
            component="h2"
            size="small"
            color={limitType === DEFAULT_TYPE ? 'primary' : 'success'}
            label={limitTypeName(limitType)}
            sx={{ mt: 0, mb: 1.5 }}
          />
          <SettingsTree settings={settings} />
        </Box>
      ))}
    </>
  );
}

/** Each of the call's parameters, and the resource that it is chosen from. */
const PARAMETERS = [
  { name: 'operatorId', resource: 'operators', label: 'limitFields.partnerId' },
  { name: 'tableId', resource: 'tables', label: 'limitFields.table' },
  { name: 'currency', resource: 'currencies', label: 'limitFields.currency' },
];

export default function TableLimitsPage() {
  const translate = useTranslate();
  const [chosen, setChosen] = useState<Values>({});
  const query = withDates(chosen, AS_OF);
  const [reasonId, hasPast] = [useId(), useCan('hasKnownLimits')];
  const lacking = [
    ...PARAMETERS.filter(({ name }) => isBlank(query[name])),
    ...(query.asOf && !momentOf(query.asOf, 'start') ? [{ label: 'limitFields.asOf' }] : []),
  ];
  const names = lacking.map(({ label }) => translate(label)).join(', ');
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
        {PARAMETERS.map(({ name, resource, label }) => (
          <Box key={name} sx={{ width: { xs: '100%', sm: hasPast ? 185 : 240 } }}>
            <RecordSelect
              required
              resource={catalog.get(resource)}
              label={translate(label)}
              value={query[name]}
              onChange={(value) => setChosen({ ...chosen, [name]: value })}
            />
          </Box>
        ))}
        {hasPast && (
          <Box sx={{ width: { xs: '100%', sm: 'auto' } }}>
            <AsOfInput
              value={chosen.asOf}
              onChange={(asOf) => setChosen({ ...chosen, asOf: asOf || undefined })}
            />
          </Box>
        )}
        <Button
          type="submit"
          variant="contained"
          disabled={lacking.length > 0}
          aria-describedby={reasonId}
        >
          {translate('tableLimits.check')}
        </Button>
        <Muted id={reasonId}>
          {lacking.length > 0 && translate('tableLimits.lacking', { names })}
        </Muted>
      </Box>
      {result.data !== undefined && <PastNotice asOf={query.asOf} />}
      <CheckResult result={result} />
    </Paper>
  );
}
