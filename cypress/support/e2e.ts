import './api';
import './forms';
import './lists';
import './server';
import './shell';
import './simulator';

// Cypress fails a test on an uncaught error, so these two become uncaught errors.
Cypress.on('window:before:load', (page) => {
  page.console.error = (...parts) =>
    page.reportError(new Error(`console.error: ${parts.map(String).join(' ')}`));
  page.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    page.reportError(new Error(`The CSP's ${violatedDirective} blocked ${blockedURI}`)),
  );
});
