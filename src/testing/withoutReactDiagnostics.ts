import * as React from 'react';

// For its developer tools, React records a stack trace for each element and the props of each
// render. That is over a tenth of a test's time. Its warnings and StrictMode need neither.

const { __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE: internals } = React;

// It takes no more traces once it has counted too many.
Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', {
  get: () => Infinity,
  set() {},
  configurable: true,
});

// react-dom looks for this as it loads.
Object.assign(console, { timeStamp: undefined });
