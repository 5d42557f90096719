import './withoutReactDiagnostics';
import '@testing-library/jest-dom/vitest';
import { cleanup, configure, getConfig } from '@testing-library/react';
import { afterAll, afterEach, beforeAll, vi } from 'vitest';
import { setConfig } from '../api/config';
import { setCurrentUser } from '../api/currentUser';
import { forgetEndReason } from '../api/session';
import { clearToasts } from '../api/toast';
import { rememberStyles } from './rememberedStyles';
import { server } from './server';
import { matchMedia, setViewportWidth } from './viewport';

// Vitest would give our code react-router's CommonJS build, while Node gives react-admin the ES
// module, and the two share no context. react-router-dom re-exports the copy that Node picks.
vi.mock('react-router', () => import('react-router-dom'));

// Generous, so that a busy machine is slow rather than red.
configure({ asyncUtilTimeout: 30_000 });

// A wait would print the page at each try that fails. When it gives up, it prints it anyway.
const withPage = getConfig().getElementError;
configure({
  getElementError: (message, container) =>
    getConfig()._disableExpensiveErrorDiagnostics
      ? Object.assign(new Error(message), { name: 'TestingLibraryElementError' })
      : withPage(message, container),
});

// Matching MUI's style rules takes jsdom a third of each test. Cypress sees the real styles.
const insertIntoHead = document.head.insertBefore.bind(document.head);
document.head.insertBefore = (node, before) =>
  node instanceof HTMLStyleElement ? node : insertIntoHead(node, before);

rememberStyles();

// What jsdom lacks.
window.matchMedia = matchMedia;
window.scrollTo = () => undefined;
Element.prototype.scrollTo = () => undefined;
Element.prototype.scrollIntoView = () => undefined;
window.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};

// Node's own has a timer that a test's clock cannot move.
AbortSignal.timeout = (ms) => {
  const timeOut = new AbortController();
  setTimeout(() => timeOut.abort(new DOMException('Timed out', 'TimeoutError')), ms);
  return timeOut.signal;
};

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));

// The next file shares the libraries and the document, but gets the console's own modules anew.
afterAll(() => {
  server.close();
  vi.unstubAllGlobals().unstubAllEnvs().resetModules();
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  server.resetHandlers();
  server.events.removeAllListeners();
  localStorage.clear();
  sessionStorage.clear();
  window.dispatchEvent(new StorageEvent('storage', { key: null }));
  forgetEndReason();
  setCurrentUser(undefined);
  setConfig({});
  clearToasts();
  setViewportWidth(1440);
});
