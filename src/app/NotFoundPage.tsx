import SearchOff from '@mui/icons-material/SearchOffOutlined';
import { Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { Notice } from '../ui/Notice';

export function NotFoundPage() {
  const translate = useTranslate();
  return (
    <Notice icon={<SearchOff />} text={translate('app.notFound.text')}>
      <Button variant="contained" component={Link} to="/welcome">
        {translate('app.notFound.home')}
      </Button>
    </Notice>
  );
}
