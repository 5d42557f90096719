/* oxlint-disable oxc/no-barrel-file -- the providers are made of all of these */
// One line for each area, in alphabetical order. `dataProvider.ts` says what an area's file holds.
export * as access from './access';
export * as accounts from './accounts';
export * as aggregator from './aggregator';
export * as alarms from './alarms';
export * as audit from './audit';
export * as bulk from './bulk';
export * as campaigns from './campaigns';
export * as chat from './chat';
export * as chatFlags from './chatFlags';
export * as chatQueue from './chatQueue';
export * as files from './files';
export * as grants from './grants';
export * as limits from './limits';
export * as live from './live';
export * as localization from './localization';
export * as operators from './operators';
export * as players from './players';
export * as preferences from './preferences';
export * as privacy from './privacy';
export * as progress from './progress';
export * as requests from './requests';
export * as rounds from './rounds';
