// Runs before the first paint, so that dark mode never starts with a white page.
try {
  const isDark = localStorage.getItem('pitboss.layout')?.includes('"darkMode":true');
  if (isDark) document.documentElement.dataset.theme = 'dark';
} catch {
  // Storage is refused: the page stays light.
}
