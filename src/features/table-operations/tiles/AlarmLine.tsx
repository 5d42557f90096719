import Alarmed from '@mui/icons-material/NotificationsActive';
import Seen from '@mui/icons-material/NotificationsPausedOutlined';
import { Box, Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { ALARM_LABELS, type Alarm } from '../../../../domain/alarms';
import { useDialog } from '../../../crud/useDialog';
import { inOwnWords } from '../../../i18n/language';
import { Inline } from '../../../ui/layout';
import AcknowledgeDialog from '../../alarms/AcknowledgeDialog';

/** On its table's tile, an alarm's kind says enough. */
export function AlarmLine({ alarm, brief }: { alarm: Alarm; brief?: boolean }) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const { state, kind, message, fault, acknowledgedBy, note, canAcknowledge } = alarm;
  const [Icon, color] = state === 'open' ? [Alarmed, 'error.main'] : [Seen, 'warning.main'];
  return (
    <Inline sx={{ gap: 0.5, minHeight: 28 }}>
      <Icon sx={{ fontSize: 18, color }} />
      <Box sx={{ flex: '1 1 70px', color, fontWeight: 600, overflowWrap: 'anywhere' }}>
        {brief ? inOwnWords(ALARM_LABELS[kind]) : inOwnWords(message, fault)}
      </Box>
      {canAcknowledge && (
        <Button
          size="small"
          color="inherit"
          variant="outlined"
          onClick={() => open(<AcknowledgeDialog alarm={alarm} onClose={close} />)}
        >
          {translate('alarms.acknowledge')}
        </Button>
      )}
      {acknowledgedBy && (
        <Box sx={{ flexBasis: '100%', overflowWrap: 'anywhere' }}>
          {[acknowledgedBy, note ?? []].flat().join(': ')}
        </Box>
      )}
    </Inline>
  );
}
