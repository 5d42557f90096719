import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { MENU_GROUPS } from '../../../core/pages';
import { MenuEntries, MenuSection } from './MenuSection';
import { useAllowedPages } from './pages';

export function MainMenu({ onChoose }: { onChoose: () => void }) {
  const translate = useTranslate();
  const allowed = useAllowedPages();
  const ungrouped = allowed.filter(({ group }) => !group);
  return (
    <Box
      component="nav"
      aria-label={translate('app.menu')}
      sx={{ flex: 1, minHeight: 120, overflowY: 'auto', mt: 0.5, px: 1.5, pb: 2 }}
    >
      {ungrouped.length > 0 && <MenuEntries pages={ungrouped} onChoose={onChoose} />}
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
