import Star from '@mui/icons-material/Star';
import StarBorder from '@mui/icons-material/StarBorder';
import { useTranslate } from 'react-admin';
import { asList, asText } from '../../../core/values';
import { usePreference } from '../../api/preferences';
import { IconAction } from '../../ui/IconAction';

/** In the order they were chosen. A page that the user has lost stays, in case it comes back. */
export function useFavourites() {
  const [kept, keep] = usePreference('favourites');
  const paths = [...new Set(asList(kept).map(asText))];
  const toggle = (path: string) =>
    keep(paths.includes(path) ? paths.filter((each) => each !== path) : [...paths, path]);
  return { paths, toggle };
}

export function FavouriteButton({ path }: { path: string }) {
  const translate = useTranslate();
  const { paths, toggle } = useFavourites();
  const isKept = paths.includes(path);
  return (
    <IconAction
      label={translate('app.favourite')}
      icon={isKept ? Star : StarBorder}
      color={isKept ? 'primary' : 'default'}
      aria-pressed={isKept}
      onClick={() => toggle(path)}
    />
  );
}
