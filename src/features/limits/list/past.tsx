import View from '@mui/icons-material/VisibilityOutlined';
import { Alert, Box } from '@mui/material';
import { lazy, Suspense } from 'react';
import { useTranslate } from 'react-admin';
import { formatTime } from '../../../../core/fields/date/kind';
import { momentOf } from '../../../../core/moments';
import { withDates, type Bound } from '../../../api/periods';
import type { RecordProps } from '../../../crud/entity';
import type { InputProps } from '../../../crud/inputs/InputProps';
import { HistoryButton } from '../../../crud/list/RowActions';
import { useListFilters } from '../../../crud/list/useRows';
import { useDialog } from '../../../crud/useDialog';
import { IconAction } from '../../../ui/IconAction';

const PeriodFilter = lazy(() => import('../../../crud/inputs/PeriodFilter'));
const PastLimit = lazy(() => import('./PastLimit'));

export const AS_OF: Bound[] = [{ name: 'asOf', kind: 'datetime' }];

/** A bet is placed at some second, and a limit can change within its minute. */
export function AsOfInput({
  value,
  error,
  onChange,
}: Pick<InputProps, 'value' | 'error' | 'onChange'>) {
  const translate = useTranslate();
  return (
    <Suspense>
      <PeriodFilter
        bounds={AS_OF}
        label={translate('period.atEndOf')}
        values={{ asOf: value }}
        inputOf={() => ({ label: translate('limitFields.asOf'), error, withSeconds: true })}
        onChange={({ asOf }) => onChange(asOf)}
      />
    </Suspense>
  );
}

/** Says that what follows is not today's. */
export function PastNotice({ asOf, more }: { asOf: unknown; more?: string }) {
  const [translate, time] = [useTranslate(), momentOf(withDates({ asOf }, AS_OF).asOf, 'start')];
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
