// Runs before the first paint, so that dark mode never starts with a white page.
try {
  const { darkMode } = JSON.parse(localStorage.getItem('pitboss.layout'));
  if (darkMode === true) document.documentElement.dataset.theme = 'dark';
} catch {
  // No settings are stored: the page stays light.
}
