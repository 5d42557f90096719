import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { loadConfig } from './api/config';
import { Appearance } from './app/Appearance';
import { reloadAfterDeploy } from './app/reloadAfterDeploy';
import { Router } from './app/Router';
import { ErrorScreen } from './app/screens';
import { showChosenLanguage } from './i18n/loadLanguage';
import { routes } from './routes';
import '@fontsource-variable/inter/wght.css';

// This file's address has a hash of everything that it can load.
reloadAfterDeploy(import.meta.url, () => location.reload());

const container = document.getElementById('root');
if (!container) throw new Error('index.html has no #root');

const language = showChosenLanguage();

void loadConfig()
  .finally(() => language)
  .then(
    () => <Router router={createBrowserRouter(routes)} />,
    (error: unknown) => (
      <Appearance>
        <ErrorScreen title="app.errors.start" error={error} />
      </Appearance>
    ),
  )
  .then((app) => createRoot(container).render(<StrictMode>{app}</StrictMode>));
