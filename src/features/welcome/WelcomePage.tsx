import WavingHand from '@mui/icons-material/WavingHandOutlined';
import { useTranslate } from 'react-admin';
import { Navigate } from 'react-router';
import { welcomePath } from '../../../core/access';
import { mainPages } from '../../../core/pages';
import { catalog } from '../../../resources/catalog';
import { useCurrentUser } from '../../api/currentUser';
import { Notice } from '../../ui/Notice';

export function WelcomePage() {
  const translate = useTranslate();
  const user = useCurrentUser();
  const paths = mainPages(catalog.pages, user.capabilities)
    .sort((a, b) => Number(!a.group) - Number(!b.group))
    .map(({ path }) => path);
  const home = welcomePath(user, paths);
  if (home) return <Navigate replace to={home} />;
  return <Notice icon={<WavingHand />} text={translate('welcome.none')} />;
}
