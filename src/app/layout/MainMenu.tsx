import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { canOpen } from '../../../core/access';
import { isServed, MENU_GROUPS, rightOf } from '../../../core/pages';
import { catalog } from '../../../resources/catalog';
import { useOptionalUser } from '../../api/currentUser';
import { MenuSection } from './MenuSection';

export function MainMenu({ onChoose }: { onChoose: () => void }) {
  const translate = useTranslate();
  const user = useOptionalUser();
  const allowed = catalog.pages.filter(
    (page) =>
      isServed(page, user?.capabilities) && (user ? canOpen(user, rightOf(page)) : page.open),
  );
  return (
    <Box
      component="nav"
      aria-label={translate('app.menu')}
      sx={{ flex: 1, minHeight: 120, overflowY: 'auto', px: 1.5, pb: 2 }}
    >
      {MENU_GROUPS.map((group) => {
        const pages = allowed.filter((page) => page.group === group);
        return (
          pages.length > 0 && (
            <MenuSection key={group} group={group} pages={pages} onChoose={onChoose} />
          )
        );
      })}
    </Box>
  );
}
