import { Alert, AlertTitle, Box } from '@mui/material';
import { memo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { asList, asText, isObject, type Values } from '../../../../../core/values';
import { useCan } from '../../../../api/authProvider';
import type { ApiError } from '../../../../api/http';
import { MultiSelect } from '../../../../crud/inputs/MultiSelect';
import { inOwnWords } from '../../../../i18n/language';
import { ColumnNames } from '../../../../ui/ColumnNames';
import { CountTiles } from '../../../../ui/CountTiles';
import { FileChooser } from '../../../../ui/FileChooser';
import { useCount } from '../../../../ui/useCount';
import { useOperators, useTables } from '../../options';
import { useBulkWrite } from '../../preview/useBulkWrite';
import { Tick } from '../BulkDialog';

interface Choices {
  operators: number[];
  tables: number[];
  file?: File;
  rewrite: boolean;
}

type ImportForm = ReturnType<typeof useImport>;

function problemsOf({ operators, tables, file }: Choices) {
  return {
    ...(operators.length === 0 && { operators: 'needsOperators' }),
    ...(tables.length === 0 && { tables: 'needsTables' }),
    ...(!/\.csv$/i.test(file?.name ?? '') && { file: file ? 'needsCsv' : 'needsFile' }),
  };
}

export function useImport() {
  const translate = useTranslate();
  const [choices, setChoices] = useState<Choices>({ operators: [], tables: [], rewrite: false });
  const [tried, setTried] = useState(false);
  const [outcome, setOutcome] = useState<{
    result?: Values;
    refusal?: ApiError;
  }>({});
  const { start, progress, preview } = useBulkWrite('importLimits', {
    title: translate('limitsBulk.previewOf', { action: translate('limitsTransfer.import') }),
    onSuccess: (answer) => setOutcome({ result: isObject(answer) ? answer : {} }),
    onRefused: (refusal) => setOutcome({ refusal }),
  });
  const problems = problemsOf(choices);

  function submit() {
    const { operators, tables, file, rewrite } = choices;
    setTried(true);
    if (!file || Object.keys(problems).length > 0) return;
    setOutcome({});
    const body = new FormData();
    body.set('operators', operators.join());
    body.set('tables', tables.join());
    body.set('rewrite', rewrite ? '1' : '0');
    body.set('file', file);
    start(body);
  }

  function errorOf(input: keyof typeof problems) {
    const problem = problems[input];
    return tried && problem ? translate(`limitsTransfer.${problem}`) : undefined;
  }

  return {
    choices,
    change: (part: Partial<Choices>) => {
      setChoices({ ...choices, ...part });
      setOutcome({});
    },
    errorOf,
    dirty: !outcome.result && Object.keys(problems).length < 3,
    submit,
    progress,
    preview,
    ...outcome,
  };
}

const LINES_IN_BLOCK = 100;
/** More than anyone reads, and few enough not to hold up the page. */
const LINES_TRANSLATED = 2000;

/** One element for each of 200,000 rows would freeze the page, so they come as blocks of text. */
const blocksOf = (lines: string[]) =>
  Array.from({ length: Math.ceil(lines.length / LINES_IN_BLOCK) }, (_, index) =>
    lines.slice(index * LINES_IN_BLOCK, (index + 1) * LINES_IN_BLOCK).join('\n'),
  );

/** Why a file was refused, with every invalid row. */
const Refusal = memo(function Refusal({ error }: { error: ApiError }) {
  const translate = useTranslate();
  const counted = useCount();
  const lines = Object.entries(error.body.errors ?? {})
    .filter(([place]) => place.startsWith('line '))
    .map(([place, cause], index) =>
      [place, asText(cause)]
        .map((part) => (index < LINES_TRANSLATED ? inOwnWords(part) : part))
        .join(': '),
    );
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
  return (
    <>
      <Alert severity="error">{counted('limitsTransfer.refusedRows', lines.length)}</Alert>
      <Box
        component="section"
        aria-label={translate('limitsTransfer.invalidRows')}
        tabIndex={0}
        sx={{
          maxHeight: 200,
          overflowY: 'auto',
          px: 1.5,
          py: 1,
          border: 1,
          borderColor: 'divider',
          borderRadius: 1,
          typography: 'body2',
          lineHeight: '22px',
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
          '& > div + div': {
            contentVisibility: 'auto',
            containIntrinsicHeight: `auto ${LINES_IN_BLOCK * 22}px`,
          },
        }}
      >
        {blocksOf(lines).map((block, index) => (
          <div key={index}>{block}</div>
        ))}
      </Box>
    </>
  );
});

const COLUMNS = 'currency;limitType;limitName;table.min;table.max;min.<bet>;max.<bet>;chips.0;…';
const COUNTS = ['limits', 'created', 'updated', 'ignored'];

export function ImportTab({ form }: { form: ImportForm }) {
  const translate = useTranslate();
  const knowsFormat = useCan('hasKnownLimits');
  const { choices, change, errorOf } = form;
  return (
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
        file={choices.file}
        error={errorOf('file')}
        untouched={!knowsFormat}
        onChange={(file) => change({ file })}
      />
      <Box sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, mt: 1 }}>
        <MultiSelect
          {...useOperators()}
          required
          label={translate('limitsBulk.operators')}
          error={errorOf('operators')}
          value={choices.operators}
          onChange={(operators) => change({ operators })}
        />
        <MultiSelect
          {...useTables()}
          required
          label={translate('limitsBulk.tables')}
          error={errorOf('tables')}
          value={choices.tables}
          onChange={(tables) => change({ tables })}
        />
        <Tick
          label={translate('limitsBulk.rewrite')}
          hint={translate('limitsBulk.rewriteHint')}
          checked={choices.rewrite}
          onChange={(rewrite) => change({ rewrite })}
        />
      </Box>
    </>
  );
}

export function ImportOutcome({ form: { refusal, result } }: { form: ImportForm }) {
  const translate = useTranslate();
  if (refusal) return <Refusal error={refusal} />;
  const tiles = COUNTS.map((name) => ({
    label: translate(`limitsTransfer.result.${name}`),
    count: asList(result?.[name]).length,
  }));
  return <CountTiles tiles={tiles} />;
}
