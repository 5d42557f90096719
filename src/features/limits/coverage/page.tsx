import { Paper } from '@mui/material';
import { useTranslate } from 'react-admin';
import { DialogHost } from '../../../crud/useDialog';
import { CardMessage } from '../../../ui/CardMessage';
import { PageActions } from '../../../ui/PageActions';
import { BulkActions } from '../bulk/BulkActions';
import { OperatorCoverage } from './OperatorCoverage';
import { useCoverage, useView } from './useCoverage';
import { ViewControls } from './ViewControls';

export default function CoveragePage() {
  const translate = useTranslate();
  const view = useView();
  const { operator, limitType } = view;
  const { grid, own, failure } = useCoverage(view);
  const message = (text: string) => <CardMessage>{translate(text)}</CardMessage>;

  function content() {
    if (operator === undefined) return message('limitsCoverage.prompt');
    if (failure) return <CardMessage failed>{failure}</CardMessage>;
    if (!grid) return message('crud.loading');
    if (grid.rows.length === 0) return message('limitsCoverage.noTables');
    // The key keeps a selection from passing to another operator or type.
    return (
      <OperatorCoverage
        key={`${operator} ${limitType}`}
        operator={operator}
        limitType={limitType}
        grid={grid}
      />
    );
  }

  return (
    <DialogHost>
      <PageActions>
        <BulkActions />
      </PageActions>
      <Paper>
        <ViewControls view={view} own={own} />
        {content()}
      </Paper>
    </DialogHost>
  );
}
