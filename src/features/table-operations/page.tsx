import GridView from '@mui/icons-material/GridView';
import ViewList from '@mui/icons-material/ViewListOutlined';
import { Box, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { lazy, Suspense } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import { useCan } from '../../api/authProvider';
import { stored } from '../../api/observable';
import { LoadingScreen } from '../../app/screens';
import { DialogHost } from '../../crud/useDialog';
import { PageActions } from '../../ui/PageActions';
import { TableList } from './TableList';

const Tiles = lazy(() => import('./tiles/Tiles'));

const VIEWS = [
  ['list', ViewList],
  ['tiles', GridView],
] as const;

const lastView = stored('floorView', (found) => (found === 'tiles' ? found : 'list'));

export default function TableOperationsPage() {
  const translate = useTranslate();
  const [parameters, setParameters] = useSearchParams();
  const hasTiles = useCan('getFloor');
  // A link to a search means the list.
  const wanted = parameters.size > 0 ? parameters.get('view') : lastView.get();
  const view = hasTiles && wanted === 'tiles' ? 'tiles' : 'list';
  function show(chosen: typeof view) {
    lastView.set(chosen);
    setParameters({ view: chosen });
  }

  return (
    <DialogHost>
      {hasTiles && (
        <PageActions>
          <ToggleButtonGroup exclusive size="small" value={view} sx={{ order: 1 }}>
            {VIEWS.map(([name, Icon]) => (
              <ToggleButton key={name} value={name} onClick={() => name !== view && show(name)}>
                <Box component={Icon} sx={{ fontSize: 18, mr: 0.75 }} />
                {translate(`tableOperations.tiles.${name}`)}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
        </PageActions>
      )}
      <Suspense fallback={<LoadingScreen />}>
        {view === 'tiles' ? <Tiles /> : <TableList />}
      </Suspense>
    </DialogHost>
  );
}
