import Print from '@mui/icons-material/PrintOutlined';
import { Alert, Box, Button, GlobalStyles, Portal } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import type { RecordProps } from '../../crud/entity';
import { Modal } from '../../ui/Modal';
import { Badge } from './Badge';
import { encode } from './code128';

const PRINT_ONLY_BADGE = {
  '.printed-badge': { display: 'none' },
  '@media print': {
    // Without a margin the browser has no room for its header and footer.
    '@page': { margin: 0 },
    'html, body': { background: '#fff !important', colorScheme: 'light !important' },
    'body > :not(.printed-badge)': { display: 'none !important' },
    '.printed-badge': { display: 'block', padding: '15mm' },
  },
};

export default function BadgeDialog({ record, onClose }: RecordProps & { onClose: () => void }) {
  const translate = useTranslate();
  const code = asText(record.authCode);
  const symbol = encode(code);
  const print = (
    <Button
      variant="contained"
      startIcon={<Print />}
      disabled={!symbol}
      onClick={() => window.print()}
    >
      {translate('dealers.print')}
    </Button>
  );
  return (
    <Modal title={translate('dealers.badge')} width={468} actions={print} onClose={onClose}>
      {symbol ? (
        <>
          <Badge record={record} symbol={symbol} />
          <GlobalStyles styles={PRINT_ONLY_BADGE} />
          <Portal>
            <Box className="printed-badge" aria-hidden>
              <Badge record={record} symbol={symbol} />
            </Box>
          </Portal>
        </>
      ) : (
        <Alert severity="info">
          {translate(code ? 'dealers.badBarcode' : 'dealers.noBarcode')}
        </Alert>
      )}
    </Modal>
  );
}
