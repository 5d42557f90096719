import { Alert, Box, Button, Chip, Paper } from '@mui/material';
import { isLosslessNumber } from 'lossless-json';
import { useId, useState } from 'react';
import { useTranslate } from 'react-admin';
import { groupedDigits, plainDigits } from '../../../core/numbers';
import { asText, isBlank, isObject, type Values } from '../../../core/values';
import { hasUsualShape, nameLabel } from '../../../domain/limits/amounts';
import { DEFAULT_TYPE, limitTypeName } from '../../../domain/limits/limit';
import { catalog } from '../../../resources/catalog';
import { useRead } from '../../api/useRead';
import { RecordSelect } from '../../crud/inputs/OptionSelect';
import { inOwnWords } from '../../i18n/language';
import { CardMessage, Muted } from '../../ui/layout';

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

const STYLE = {
  fontSize: '0.8125rem',
  fontVariantNumeric: 'tabular-nums',
  overflowWrap: 'anywhere',
  '& dl, & dd': { m: 0 },
  '& > dl': {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))',
    alignItems: 'start',
    gap: '16px 32px',
  },
  '& .branch > dt': { py: 0.5, fontWeight: 600 },
  '& .branch > dd': { pl: 1.5, borderLeft: 2, borderColor: 'divider' },
  '& .leaf': { display: 'flex', justifyContent: 'space-between', gap: 2, py: 0.25 },
  '& .leaf > dt': { color: 'text.secondary' },
  '& .leaf > dd': { textAlign: 'right' },
};

/** A chip's position is never shown. */
const withoutPosition = (item: unknown) =>
  isObject(item) && Object.keys(item).sort().join() === 'position,value' ? item.value : item;

function childrenOf(node: unknown): [key: string, child: unknown][] {
  if (isObject(node) && !isLosslessNumber(node)) return Object.entries(node);
  return Array.isArray(node) ? node.map((item, at) => [`#${at + 1}`, withoutPosition(item)]) : [];
}

/** `usual`: the keys are known bets and the numbers are money. Any other tree is shown as it came. */
function TreeNode({ node, usual }: { node: unknown; usual: boolean }) {
  const children = childrenOf(node);
  if (typeof node === 'number') return (usual ? groupedDigits : plainDigits)(node);
  if (isLosslessNumber(node)) return node.value;
  if (children.length === 0) return asText(node) || '—';
  return (
    <dl>
      {children.map(([key, child]) => (
        <div key={key} className={childrenOf(child).length > 0 ? 'branch' : 'leaf'}>
          <dt>{usual ? inOwnWords(nameLabel(key)) : key}</dt>
          <dd>
            <TreeNode node={child} usual={usual} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function CheckResult({ result }: { result: ReturnType<typeof useRead<'checkLimits'>> }) {
  const translate = useTranslate();
  const { error, isFetching } = result;
  const data = result.data === undefined ? undefined : limitsByType(result.data);
  if (isFetching) return <CardMessage>{translate('tableLimits.loading')}</CardMessage>;
  if (error) return <CardMessage failed>{error.message}</CardMessage>;
  if (!data) return <CardMessage>{translate('tableLimits.prompt')}</CardMessage>;
  if (data.length === 0) return <CardMessage>{translate('tableLimits.none')}</CardMessage>;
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
          <Box sx={STYLE}>
            <TreeNode node={settings} usual={isObject(settings) && hasUsualShape(settings)} />
          </Box>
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
  const [query, setQuery] = useState<Values>({});
  const reasonId = useId();
  const lacking = PARAMETERS.filter(({ name }) => isBlank(query[name]));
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
          <Box key={name} sx={{ width: { xs: '100%', sm: 240 } }}>
            <RecordSelect
              required
              resource={catalog.get(resource)}
              label={translate(label)}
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
        <Muted id={reasonId}>
          {lacking.length > 0 && translate('tableLimits.lacking', { names })}
        </Muted>
      </Box>
      <CheckResult result={result} />
    </Paper>
  );
}
