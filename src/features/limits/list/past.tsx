import View from '@mui/icons-material/VisibilityOutlined';
import { Alert, Box } from '@mui/material';
import { lazy, Suspense } from 'react';
import { useTranslate } from 'react-admin';
import { formatTime } from '../../../../core/fields/date/kind';
import { momentOf } from '../../../../core/moments';
import type { RecordProps } from '../../../crud/entity';
import type { InputProps } from '../../../crud/inputs/InputProps';
import { HistoryButton } from '../../../crud/list/RowActions';
import { useListFilters } from '../../../crud/list/useRows';
import { useDialog } from '../../../crud/useDialog';
import { IconAction } from '../../../ui/IconAction';

const DateInput = lazy(() => import('../../../../core/fields/date/DateInput'));
const PastLimit = lazy(() => import('./PastLimit'));

/** A bet is placed at some second, and a limit can change within its minute. */
export function AsOfInput(props: Pick<InputProps, 'value' | 'error' | 'onChange'>) {
  const label = useTranslate()('limitFields.asOf');
  return (
    <div data-wide>
      <Suspense>
        <DateInput {...props} field={{ kind: 'datetime' }} label={label} withSeconds />
      </Suspense>
    </div>
  );
}

/** Says that what follows is not today's. */
export function PastNotice({ asOf, more }: { asOf: unknown; more?: string }) {
  const [translate, time] = [useTranslate(), momentOf(asOf, 'start')];
  return (
    time && (
      <Alert severity="info" sx={{ borderRadius: 0 }}>
        {translate('limitsList.past', { time: formatTime(time) })} {more}
      </Alert>
    )
  );
}

export function PastActions({ record }: RecordProps) {
  const [translate, { open, close }] = [useTranslate(), useDialog()];
  const { asOf } = useListFilters().declared;
  return (
    <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 0.25 }}>
      <HistoryButton record={record} />
      <IconAction
        label={translate('crud.view')}
        icon={View}
        onClick={() =>
          open(<PastLimit record={record} notice={<PastNotice asOf={asOf} />} onClose={close} />)
        }
      />
    </Box>
  );
}
