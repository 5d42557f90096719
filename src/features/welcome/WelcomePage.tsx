import WavingHand from '@mui/icons-material/WavingHandOutlined';
import { useTranslate } from 'react-admin';
import { Navigate } from 'react-router';
import { isAdmin, welcomePath } from '../../../core/access';
import { mainPages } from '../../../core/pages';
import { catalog } from '../../../resources/catalog';
import { useCan } from '../../api/authProvider';
import { useCurrentUser } from '../../api/currentUser';
import { useRead } from '../../api/useRead';
import { Notice } from '../../ui/Notice';
import { useFirstHour } from '../overview/firstHour';

export function WelcomePage() {
  const translate = useTranslate();
  const user = useCurrentUser();
  // An Admin begins at the guide to the first hour, until it is done or put away.
  const isGuided = useCan('getOverview') && isAdmin(user);
  const { data, failure } = useRead('getOverview', undefined, { enabled: isGuided, gcTime: 0 });
  const { isShown } = useFirstHour(data?.steps ?? []);
  if (isGuided && !data && !failure)
    return <Notice icon={<WavingHand />} text={translate('welcome.loading')} />;
  if (isShown) return <Navigate replace to="/overview" />;

  const paths = mainPages(catalog.pages, user.capabilities)
    .sort((a, b) => Number(!a.group) - Number(!b.group))
    .map(({ path }) => path);
  const home = welcomePath(user, paths);
  if (home) return <Navigate replace to={home} />;
  return <Notice icon={<WavingHand />} text={translate('welcome.none')} />;
}
