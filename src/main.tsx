import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { UNSAFE_createBrowserHistory as createBrowserHistory } from 'react-router';
import { loadConfig } from './api/config';
import { Appearance } from './app/Appearance';
import { reloadAfterDeploy } from './app/reloadAfterDeploy';
import { Router } from './app/Router';
import { ErrorScreen } from './app/screens';
import { showChosenLanguage } from './i18n/loadLanguage';
import { AppRoutes } from './routes';
import { createRouter } from './ui/navigation';
import '@fontsource-variable/inter/wght.css';

// This file's address has a hash of everything that it can load.
reloadAfterDeploy(import.meta.url, () => location.reload());

const container = document.getElementById('root');
if (!container) throw new Error('index.html has no #root');

const language = showChosenLanguage();

void loadConfig()
  .finally(() => language)
  .then(
    () => (
      <Router router={createRouter(createBrowserHistory())}>
        <AppRoutes />
      </Router>
    ),
    (error: unknown) => (
      <Appearance>
        <ErrorScreen title="app.errors.start" error={error} />
      </Appearance>
    ),
  )
  .then((app) => createRoot(container).render(<StrictMode>{app}</StrictMode>));
