import { Box, Button } from '@mui/material';
import { useCapability } from '../../../api/capabilities';
import { RowGrid } from './grid/RowGrid';
import { Notices } from './Notices';
import { Progress } from './Progress';
import { ResultsButton } from './ResultsButton';
import { Totals } from './Totals';
import type { Importer } from './useImport';
import { useTexts } from './useTexts';

/** The chosen file's rows with all that is known of them, before and after they are sent. */
export function Preview({ importer }: { importer: Importer }) {
  const [text, isBundled] = [useTexts(), useCapability('grants')];
  const { survey, check, isFree } = importer;
  if (survey.entries.length === 0) return <Progress importer={importer} />;
  const actions = (
    <>
      {isBundled && survey.count('rejected') > 0 && (
        <Button disabled={!isFree} onClick={check.again}>
          {text('checkAgain')}
        </Button>
      )}
      <ResultsButton importer={importer} />
    </>
  );
  return (
    <>
      <Progress importer={importer} />
      <Notices importer={importer} />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          columnGap: 3,
          rowGap: 1,
          flex: 'none',
          minHeight: 28,
        }}
      >
        <Totals survey={survey} part="granted" />
        <Totals survey={survey} part="pending" />
        <Totals survey={survey} part="toGrant" />
      </Box>
      <RowGrid importer={importer} actions={actions} />
    </>
  );
}
