import WavingHand from '@mui/icons-material/WavingHandOutlined';
import { useTranslate } from 'react-admin';
import { Navigate } from 'react-router';
import { welcomePath } from '../../../core/access';
import { catalog } from '../../../resources/catalog';
import { useCurrentUser } from '../../api/currentUser';
import { Notice } from '../../ui/Notice';

const PATHS = catalog.pages.map(({ path }) => path);

export function WelcomePage() {
  const translate = useTranslate();
  const home = welcomePath(useCurrentUser(), PATHS);
  if (home) return <Navigate replace to={home} />;
  return <Notice icon={<WavingHand />} text={translate('welcome.none')} />;
}
