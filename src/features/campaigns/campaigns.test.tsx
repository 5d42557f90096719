import { screen, waitFor, within } from '@testing-library/react';
import { Route, Routes } from 'react-router';
import { expect, test } from 'vitest';
import { DialogHost } from '../../crud/useDialog';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { ChargedScreen } from '../grants/Charge';
import { ImportButton } from '../grants/import/ImportButton';
import '../grants/import/ImportDialog';
import { chooseFile, expectLines, stubFiles } from '../grants/import/testing/importer';
import { answerOrLose, DELIVERED, ledgerPage, renderGrants } from '../grants/testing/grantScreen';
import Altente from '../altente-freespins/page';
import SoftSwiss from '../bgaming-freespins/page';
import CampaignPage from './CampaignPage';
import './report/Report';

const BUDGET = { budgetEUR: '10', spentEUR: '4', leftEUR: '6' };
const SUMMARY = {
  ...BUDGET,
  id: 3,
  name: 'Spring budget',
  operatorId: 7,
  providers: ['wazdan'],
  players: 2,
  delivery: { delivered: 2, pending: 0, unknown: 0, refused: 0, withdrawn: 0 },
  use: { played: 0, started: 0, unreported: 2, canceled: 0 },
  cancels: { pending: 0, canceled: 0, failed: 0 },
};
const serveSummary = () => answer('get', '/campaigns/3/summary', [200, SUMMARY]);
const open = (id: string) =>
  renderWithProviders(
    <Routes>
      <Route path="/campaigns/:id" element={<CampaignPage />} />
    </Routes>,
    { path: `/campaigns/${id}` },
  );

test('a form for a campaign has no operator, and asks for a value when the server does', async () => {
  serveSummary();
  const row = {
    id: 1,
    operatorId: 7,
    playerId: 'p1',
    currencyCode: 'EUR',
    gameId: 1,
    betAmount: 1,
    rounds: 2,
    expireBy: '2090-01-01T00:00:00.000Z',
  };
  answer('get', '/altente-freespins', [200, ledgerPage([row])]);
  answer('get', '/grants', [200, ledgerPage([])]);
  const refusal = { message: 'Refused', errors: { spinValueEUR: 'EUR has no rate' } };
  const calls = answerOrLose('/altente-freespins/add', [400, refusal], [200, DELIVERED]);
  const view = renderGrants(Altente, 'bundled');
  await view.copy('p1');
  await view.choose('Charge to campaign', 'Spring budget');
  await screen.findByText('6.00 EUR left of 10.00 EUR');
  await view.press('Save');
  await screen.findByText('EUR has no rate');
  await view.fill({ 'Value per spin \\(EUR\\)': '0,5' });
  await view.press('Save');
  await waitFor(() => expect(calls).toHaveLength(2));
  expect(calls[1]).toMatchObject({ search: '?campaign=3', body: { spinValueEUR: 0.5 } });
  expect(Object.keys(calls[1].body)).not.toContain('operatorId');
});

test('a SoftSwiss form for a campaign marks an empty value together with the other fields', async () => {
  serveSummary();
  for (const path of ['/softswiss/freespins', '/grants'])
    answer('get', path, [200, ledgerPage([])]);
  const view = renderGrants(SoftSwiss, 'bundled');
  await view.user.click(await screen.findByText('Create the first one'));
  await view.choose('Charge to campaign', 'Spring budget');
  await view.press('Save');
  expect(await screen.findByText('The Value per spin (EUR) field is required')).toBeVisible();
  expect(screen.getByText('The Bet level field is required')).toBeVisible();
});

test('a file without operators takes a value for each bet level, and is held against the budget', async () => {
  stubFiles();
  serveSummary();
  const budget = { ...BUDGET, costEUR: '0', rates: { EUR: 1 } };
  const calls = answerOrLose('/softswiss/freespins/import', [200, { errors: [], budget }]);
  const { user } = renderWithProviders(
    <ChargedScreen>
      <DialogHost>
        <ImportButton kind="softswiss" label="Open" />
      </DialogHost>
    </ChargedScreen>,
    { path: '/?campaign=3' },
  );
  await user.click(await screen.findByText('Open'));
  const header =
    'games;freespinsQuantity;betLevel;currency;userId;firstname;lastname;city;validUntil';
  await chooseFile(
    user,
    [header, ...[1, 2].map((level) => `g;10;${level};eur;p;A;B;C;2090-01-01`)].join('\n'),
  );
  await expectLines('2 Ready', '3 Ready');
  await user.type(screen.getByLabelText(/bet level 1/), '0.2{Enter}');
  await user.type(screen.getByLabelText(/bet level 2/), '0.5{Enter}');
  await screen.findByText(/cost 7.00 EUR, but the campaign has only 6.00 EUR left/);
  expect(calls.at(-1)).toMatchObject({
    search: '?campaign=3&dryRun=true',
    body: [{ id: 3, spinValueEUR: 0.5 }],
  });
});

test('canceling is previewed, and tells each result', async () => {
  serveSummary();
  answer('get', '/operators', [200, ledgerPage([])]);
  answer('get', '/campaigns/3/grants', [200, ledgerPage([])]);
  const results = [
    { id: 1, kind: 'wazdan', playerId: 'one', result: 'canceled' },
    { id: 2, kind: 'wazdan', playerId: 'two', result: 'failed', message: 'Wazdan said no' },
  ];
  const calls = answerOrLose(
    '/campaigns/3/cancel-grants',
    [200, { groups: [{ kind: 'wazdan', count: 2 }] }],
    [200, { counts: { canceled: 1, pending: 0, failed: 1, left: 0 }, results }],
  );
  const { user } = open('3');
  await user.click(await screen.findByText('Cancel all that can still be canceled'));
  await user.click(await screen.findByText('Cancel 2 grants'));
  const failed = (await screen.findByText('Wazdan said no')).closest('tr')!;
  expect(within(failed).getByText('two').getAttribute('href')).toBe('/players/7/two');
  expect(calls.map(({ search }) => search)).toEqual(['?dryRun=true', '']);
});

test('the report never shows an unknown cost as zero, on screen or in its audited export', async () => {
  const saved = stubFiles();
  const row = {
    month: '2027-01',
    operatorId: 7,
    operatorName: 'Aurora',
    currency: 'EUR',
    grants: 2,
  };
  const items = [
    { ...row, provider: 'softswiss', amount: null, costEUR: null, unknown: 2 },
    { ...row, provider: 'wazdan', amount: '4', costEUR: '4', unknown: 0 },
  ];
  answer('get', '/campaigns/report', [200, { providers: ['softswiss', 'wazdan'], items }]);
  const audited = answerOrLose('/audit/exports', [200, {}]);
  const { user } = open('report');
  expect((await screen.findByLabelText('Provider')).textContent).toBe(
    'Wazdan4.00 EURSoftSwiss2 grants of unknown cost',
  );
  await user.click(screen.getByLabelText('Export CSV'));
  await waitFor(() => expect(saved).toHaveLength(1));
  expect(await saved[0].text()).toContain('SoftSwiss;EUR;2;Unknown;Unknown;2');
  expect(audited[0].body).toMatchObject({ resource: 'grant-costs', rows: 2 });
});
