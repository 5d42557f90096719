import { Alert, AlertTitle, Box, Stack } from '@mui/material';
import { memo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { plain } from '../../../../../core/faults/fault';
import { CheckboxInput } from '../../../../../core/fields/choice/view';
import { asList, asText, isObject, type Values } from '../../../../../core/values';
import { isWholeExport } from '../../../../../domain/limits/exportNames';
import type { ApiError } from '../../../../api/ApiError';
import { useCan } from '../../../../api/authProvider';
import { formOf } from '../../../../api/wireBody';
import { MultiSelect } from '../../../../crud/inputs/OptionSelect';
import { inOwnWords } from '../../../../i18n/language';
import { Can } from '../../../../ui/Can';
import { ColumnNames, FileChooser } from '../../../../ui/FileChooser';
import { useCount } from '../../../../ui/format';
import { CountTiles } from '../../../../ui/labelled';
import { FRAMED } from '../../../../ui/layout';
import { useOperators, useTables } from '../../options';
import { useBulkWrite } from '../../preview/useBulkWrite';
import { useChoices } from '../BulkDialog';

const NO_CHOICES = {
  operators: [] as number[],
  tables: [] as number[],
  file: undefined as File | undefined,
  rewriteExisting: false,
};

const COLUMNS = 'currency;limitType;limitName;table.min;table.max;min.<bet>;max.<bet>;chips.0;…';
const COUNTS = ['limits', 'created', 'updated', 'ignored'];

/** The Import tab. It is a hook, so that its choices outlive a look at the other tab. */
export function useImportTab() {
  const translate = useTranslate();
  const knowsFormat = useCan('hasKnownLimits');
  const { choices, change, input } = useChoices(NO_CHOICES);
  const { operators, tables, file, rewriteExisting } = choices;
  const offered = useOperators(operators);
  const [tried, setTried] = useState(false);
  const [last, setLast] = useState<{ of: unknown; result?: Values; refusal?: ApiError }>();
  // An outcome is shown only beside the choices that it came from.
  const { result, refusal } = last?.of === choices ? last : {};
  const { start, progress, preview } = useBulkWrite('importLimits', {
    title: translate('limitsBulk.previewOf', { action: translate('limitsTransfer.import') }),
    onSuccess: (answer) => setLast({ of: choices, result: isObject(answer) ? answer : {} }),
    onRefused: (error) => setLast({ of: choices, refusal: error }),
  });
  // Whether it is one is for the server to say.
  const mayBeWhole = knowsFormat && /\.(zip|xlsx)$/i.test(file?.name ?? '');
  const problems = {
    operators: operators.length === 0 && 'needsOperators',
    tables: tables.length === 0 && !mayBeWhole && 'needsTables',
    file: file ? !knowsFormat && !/\.csv$/i.test(file.name) && 'needsCsv' : 'needsFile',
  };
  const errorOf = (name: keyof typeof problems) =>
    tried && problems[name] ? translate(`limitsTransfer.${problems[name]}`) : undefined;

  function submit() {
    setTried(true);
    if (!file || Object.values(problems).some(Boolean)) return;
    setLast(undefined);
    const rewrite = rewriteExisting ? '1' : '0';
    start(formOf({ operators: operators.join(), tables: tables.join(), rewrite, file }));
  }

  const tiles = COUNTS.map((name) => ({
    label: translate(`limitsTransfer.result.${name}`),
    count: asList(result?.[name]).length,
  }));
  const content = (
    <>
      {knowsFormat && (
        <Box sx={{ color: 'text.secondary' }}>
          {translate('limitsTransfer.importFormat')}
          <Box sx={{ mt: 0.5, fontSize: 12, overflowWrap: 'anywhere' }}>
            <ColumnNames line={COLUMNS} />
          </Box>
        </Box>
      )}
      <FileChooser
        file={file}
        error={errorOf('file')}
        label={translate(`limitsTransfer.${knowsFormat ? 'choose' : 'chooseCsv'}`)}
        accept={knowsFormat ? '.csv,.xlsx,.zip' : '.csv'}
        untouched={!knowsFormat}
        takesWhole={isWholeExport}
        onChange={(chosen) => change({ file: chosen })}
      />
      <Stack sx={{ gap: 1.5, mt: 1 }}>
        <MultiSelect {...input('operators')} {...offered} required error={errorOf('operators')} />
        <MultiSelect
          {...input('tables')}
          {...useTables(tables)}
          required={!mayBeWhole}
          hint={mayBeWhole ? translate('limitsTransfer.tablesNarrow') : undefined}
          error={errorOf('tables')}
        />
        <Can verb="edit" on="limits">
          <CheckboxInput {...input('rewriteExisting')} hint={translate('limitsBulk.rewriteHint')} />
        </Can>
      </Stack>
    </>
  );
  const outcome = refusal ? <Refusal error={refusal} /> : result && <CountTiles tiles={tiles} />;
  const dirty = !result && !Object.values(problems).every(Boolean);
  return { content, outcome, dirty, submit, progress, preview };
}

/** In a whole export, the name of a file or a sheet comes first. */
const LINE = /line (\d+)$/;

/** Why a file was refused, with its invalid rows. */
const Refusal = memo(function Refusal({ error }: { error: ApiError }) {
  const translate = useTranslate();
  const counted = useCount();
  const lineName = (place: string) =>
    place.replace(LINE, (_, n: string) => inOwnWords(plain('line %{n}', { n })));
  const lines = Object.entries(error.body.errors ?? {})
    .filter(([place]) => LINE.test(place))
    .map(([place, cause]) => `${lineName(place)}: ${asText(cause)}`);
  if (lines.length === 0) {
    // Without an answer, nobody knows whether the file went in.
    const isRefused = error.status >= 400 && error.status < 500;
    return (
      <Alert severity="error">
        {isRefused && <AlertTitle>{translate('limitsTransfer.refused')}</AlertTitle>}
        {error.message}
      </Alert>
    );
  }
  // An answer lists only the first of many.
  const { key, params } = error.body.fault ?? {};
  const count = Number(params?.count ?? lines.length);
  return (
    <>
      <Alert severity="error">
        {key === 'file.tooManyFaults'
          ? error.message
          : counted('limitsTransfer.refusedRows', count)}
      </Alert>
      <Box
        component="section"
        aria-label={translate('limitsTransfer.invalidRows')}
        tabIndex={0}
        sx={{
          maxHeight: 200,
          overflowY: 'auto',
          px: 1.5,
          py: 1,
          ...FRAMED,
          typography: 'body2',
          lineHeight: '22px',
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
        }}
      >
        {lines.join('\n')}
      </Box>
    </>
  );
});
