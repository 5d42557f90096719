import { Route, Routes } from 'react-router';
import { type AccessVerb } from '../../../core/access';
import Flags from '../admin-chat/flags/page';
import AdminChat from '../admin-chat/page';
import Aggregator from '../aggregator/page';
import Audit from '../audit/page';
import ChatHistory from '../chat-history/page';
import currencies from '../currencies/slots';
import dealers from '../dealers/slots';
import Files from '../files/page';
import templates from '../limits-templates/slots';
import Coverage from '../limits/coverage/page';
import limits from '../limits/slots';
import Localization from '../localization/page';
import Logs from '../logs/page';
import OperatorPage from '../operators/page/OperatorPage';
import operators from '../operators/slots';
import RoundPage from '../rounds/RoundPage';
import { PLAYER_SCREEN } from '../players/testing/story';
import aggregatorCurrencies from '../softswiss-currencies/slots';
import TableOperations from '../table-operations/page';
import tables from '../tables/slots';
import TomHorn from '../tomhorn-freespins/page';
import FreeChips from '../upload-free-chips/page';
import Wazdan from '../wazdan-freespins/page';
import { EXPORT, listOf, ticks, withFormats } from './controlNames';
import { list, type Screen } from './openScreen';

const chat = (
  <Routes>
    <Route path="/admin-chat/:tableId?" element={<AdminChat />} />
  </Routes>
);
const operator = (
  <Routes>
    <Route path="/operators/:id" element={<OperatorPage />} />
  </Routes>
);
const BULK = ['Copy limits', 'Derive currency', 'Import'];
const FILL = [...BULK, 'Select missing', 'Select suspicious', 'Clear selection', 'Fill selected'];
const FLOOR = ['Riga', 'Malta', 'Lima'];
const SWITCHES = FLOOR.map((name) => `Closed: ${name}`);
export const COVERAGE = { page: '/limits', ui: <Coverage />, at: '/limits/coverage?operator=1' };
const LOGS = { page: '/logs', ui: <Logs />, at: '/logs?uid=417&operator=1&roundId=r7' };
export const LOCALIZATION = { page: '/localization', ui: <Localization /> };

/** Each screen, with all that each verb adds to what a viewer has. Any other verb adds nothing. */
export const SCREENS: Record<string, Screen & Partial<Record<AccessVerb, string[]>>> = {
  operators: {
    page: '/operators',
    ui: list('operators', operators),
    shows: 'Cobalt',
    ...listOf(['Aurora · Northlight', 'Borealis · Northlight', 'Cobalt'], {
      edit: ['JSON edit', 'Sync all'],
    }),
  },
  'one operator': {
    page: '/operators',
    ui: operator,
    at: '/operators/1',
    shows: 'Readiness',
    create: ['Set up like this…'],
    edit: ['Edit', 'Suspend', 'Check wallet', 'Rotate secret', 'End overlap now'],
  },
  dealers: {
    page: '/dealers',
    ui: list('dealers', dealers),
    shows: 'Ilze',
    ...listOf(['Ilze'], { create: ['Create dealer', 'Duplicate'], edit: ['Disable', 'Enable'] }),
  },
  currencies: {
    page: '/currencies',
    ui: list('currencies', currencies),
    shows: 'JPY',
    ...listOf(['EUR', 'JPY'], {}, 'Import xml/json'),
  },
  'softswiss currencies': {
    page: '/softswiss-currencies',
    ui: list('softswiss-currencies', aggregatorCurrencies),
    shows: 'Bitcoin',
    ...listOf(['BTC · Bitcoin'], {}, 'Import xml/json file'),
  },
  limits: {
    page: '/limits',
    ui: list('limits', limits),
    at: '/limits?filter={"currency":"EUR"}',
    shows: 'Default',
    create: ['Create', 'Duplicate', ...BULK],
    edit: ['Edit', 'Adjust amounts', ...BULK, ...ticks('7')],
    remove: ['Remove', 'Remove All (1)', ...ticks('7')],
    export: ['Export', ...ticks('7')],
  },
  coverage: { ...COVERAGE, shows: /2,000/, create: FILL, edit: FILL, export: ['Export'] },
  templates: {
    page: '/limits-templates',
    ui: list('limits-templates', templates),
    shows: 'Standard',
    ...listOf(['Standard'], { create: ['Create', 'Copy'] }),
  },
  tables: {
    page: '/tables',
    ui: list('tables', tables),
    shows: 'Open',
    ...listOf(
      FLOOR.map((name, at) => `${name} · ${101 + at}`),
      { edit: ['Logout croupier', ...SWITCHES] },
    ),
  },
  'table operations': {
    page: '/table-operations',
    ui: <TableOperations />,
    shows: 'Open',
    edit: [
      ...SWITCHES,
      ...FLOOR.map((name) => `Select ${name}`),
      'Select all tables on this page',
      'Open selected',
      'Close selected',
      'Logout croupier',
      'Cancel round',
    ],
    export: EXPORT,
  },
  aggregator: {
    page: '/aggregator',
    ui: <Aggregator />,
    shows: 'Active',
    edit: ['Half Paused', 'Pause', 'Pause All', 'Resume All', 'Start Deployment'],
  },
  'all chats': {
    page: '/admin-chat',
    ui: chat,
    shows: 'Roulette',
    edit: ['Message', 'Select all: Tables', 'Send', 'Table IDs', 'Tables'],
  },
  'one chat': {
    page: '/admin-chat',
    ui: chat,
    at: '/admin-chat/101',
    shows: 'Ana',
    edit: ['Block Ana', 'Message', 'Saved replies', 'To All', 'To dealer'],
  },
  'the chat queue': {
    page: '/admin-chat',
    ui: chat,
    at: '/admin-chat/queue',
    shows: 'Ana',
    edit: ['No answer needed: Ana', 'Reply: Ana', 'Take: Ana'],
  },
  'chat flags': { page: '/admin-chat', ui: <Flags />, shows: 'Rigged', edit: ['Close flag'] },
  'chat history': {
    page: '/chat-history',
    ui: <ChatHistory />,
    shows: 'Hello',
    edit: ['Block Ana'],
    export: withFormats('Export to CSV'),
  },
  'a player': {
    page: '/chat-history',
    ui: PLAYER_SCREEN,
    at: '/players/3/417',
    shows: 'Hello',
    edit: ['Block Ana'],
    export: ['Evidence'],
  },
  "a player's privacy": {
    page: '/players',
    ui: PLAYER_SCREEN,
    at: '/players/3/417',
    shows: 'Names seen',
    edit: ['Hold'],
    remove: ['Erase…'],
  },
  logs: { ...LOGS, shows: 'Debit', export: ['Download all results below (1)'] },
  'a log entry': { ...LOGS, press: ['Show'], shows: 'Debit', export: ['Download'] },
  'a round': {
    page: '/logs',
    ui: <RoundPage />,
    at: '/rounds/r7',
    shows: 'Log entries',
    export: ['Evidence'],
  },
  audit: { page: '/audit', ui: <Audit />, shows: 'Search', export: EXPORT },
  files: {
    page: '/files',
    ui: <Files />,
    shows: 'logo.png',
    create: ['Import'],
    edit: ['Import'],
    remove: ['Remove'],
  },
  wazdan: {
    page: '/wazdan-freespins',
    ui: <Wazdan />,
    shows: 'Unknown',
    create: ['Add', 'Copy', ...withFormats('Download template'), 'Import csv'],
    edit: ['Remove'],
    export: EXPORT,
  },
  budgets: { page: '/campaigns', ui: list('campaigns'), shows: 'Spring', ...listOf(['Spring']) },
  'tom horn': {
    page: '/tomhorn-freespins',
    ui: <TomHorn />,
    shows: 'Spring',
    create: ['Add campaign', 'Assign player', 'Copy', 'Import'],
    edit: ['Cancel'],
    export: EXPORT,
  },
  deliveries: {
    page: '/wazdan-freespins',
    ui: <Wazdan />,
    press: ['Review'],
    shows: 'ref-4',
    edit: ['Select ref-4', 'Select the unknown ones on this page', 'Settle'],
  },
  'free chips': {
    page: '/upload-free-chips',
    ui: <FreeChips />,
    shows: 'Review',
    create: ['Choose a .csv or .xlsx file', ...withFormats('Download template'), 'Upload'],
  },
  localization: {
    ...LOCALIZATION,
    shows: 'Apuesta',
    create: ['Add term'],
    edit: ['Import', 'Deploy', 'Edit', 'bet in Spanish'],
    remove: ['Remove'],
    export: ['Export'],
  },
  languages: {
    ...LOCALIZATION,
    press: ['Languages'],
    shows: '1 of 1',
    create: ['Name', 'Code', 'Add language'],
    edit: ['Name', 'Code', 'Save'],
    remove: ['Delete'],
  },
  help: {
    ...LOCALIZATION,
    press: ['Help & Tournaments'],
    shows: 'Markdown',
    create: ['Add folder'],
    edit: ['Save'],
  },
};
