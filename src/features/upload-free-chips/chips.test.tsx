import { screen, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isServed } from '../../../core/pages';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { chooseFile, correct, expectLines, stubFiles } from '../grants/import/testing/importer';
import { progress, serveImport } from '../grants/import/testing/ledger';
import UploadFreeChipsPage from './page';

const line = (uid: string, amount = '5.00') => `${amount};-t0ken;101;${uid};60;EUR`;

const figures = () =>
  [...screen.getByLabelText('Upload summary').querySelectorAll('dl > div')]
    .map((tile) => tile.textContent)
    .join(' ');

/** In front of an existing back end. Node's fetch cannot send jsdom's FormData, so it is replaced. */
async function upload(content: string, reply: object | Error) {
  stubFiles();
  vi.stubGlobal(
    'FormData',
    class extends Map {
      append = (name: string, value: File) => this.set(name, value);
    },
  );
  const sent: File[] = [];
  vi.stubGlobal(
    'Request',
    class {
      constructor(url: URL, { body }: { body: Map<string, File> }) {
        expect(url.pathname + url.search).toBe('/api/v1/upload-free-chips');
        sent.push(body.get('file')!);
      }
    },
  );
  vi.stubGlobal('fetch', () =>
    reply instanceof Error ? Promise.reject(reply) : Promise.resolve(Response.json(reply)),
  );
  const { user } = renderWithProviders(<UploadFreeChipsPage />, { user: { capabilities: [] } });
  expect(await screen.findByText('Upload')).toBeDisabled();
  await chooseFile(user, content);
  await screen.findAllByText('Ready');
  await user.click(screen.getByText('Upload'));
  return { user, sent };
}

test('a plain file goes to an existing back end as it is', async () => {
  const content = `amount;token;gameId;uid;expiresAt;currency\r\n${line('000417')}\r\n`;
  const details = { total_lines: 2, processed_lines: 1, successful_uploads: 1, errors: [] };
  const { sent } = await upload(content, { status: 'ok', message: 'All done', details });
  await screen.findByText('All done');
  screen.getByText('Success!');
  screen.getByText('The file had a header line.');
  expect(figures()).toBe('Total lines2 Processed1 Skipped0 Successful1 Failed0');
  expect(await sent[0]?.text()).toBe(content);
});

test('any other is rebuilt, and the lines of the answer are mapped back', async () => {
  const content = ['\uFEFFsep=;', line('a', 'x'), '', line('b', '2,5'), line('c')].join('\n');
  const errors = [{ line: 2, error: 'No such player', data: line('c') }];
  const details = { total_lines: 2, successful_uploads: 1, failed_uploads: 1, errors };
  const { sent } = await upload(content, { status: 'ok', details });
  await screen.findByText('Completed with warnings');
  expect(await sent[0]?.text()).toBe(`${line('b', '2.5')}\n${line('c', '5')}\n`);
  await expectLines('2 Rejected', '4 Granted', '5 Failed');
  expect(figures()).toBe('Total lines3 Processed3 Skipped0 Successful1 Failed2');
  expect(screen.getByLabelText('Errors')).toHaveTextContent(
    '5No such player5;••••••••;101;c;60;EUR',
  );
  expect(document.body.innerHTML).not.toContain('t0ken');
});

test('no row counts as granted if the figures of the answer do not add up', async () => {
  const details = { successful_uploads: 1, skipped_lines: 1, errors: [] };
  await upload(`${line('a')}\n${line('b')}`, { status: 'ok', details });
  await expectLines('1 Unknown', '2 Unknown');
});

test('an upload that grants nothing is an error, and no warning', async () => {
  const details = { successful_uploads: 0, errors: [{ line: 1, error: 'No such player' }] };
  await upload(line('a'), { status: 'ok', details });
  await screen.findByText('Error!');
  expect(figures()).toBe('Total lines1 Processed1 Skipped0 Successful0 Failed1');
});

test.each([
  [{ status: 'error', message: 'Closed today' }, 'Closed today', 'Ready'],
  [{ status: 'error' }, 'Failed to upload file', 'Ready'],
  [new Error('offline'), 'Failed to upload file. Please try again.', 'Unknown'],
])('the answer %j shows "%s"', async (reply, message, outcome) => {
  await upload(line('a'), reply);
  expect((await screen.findByText('Error!')).parentElement?.textContent).toBe(`Error!${message}`);
  await expectLines(`1 ${outcome}`);
});

test('with the bundled server, more than five errors are behind a button', async () => {
  stubFiles();
  answer('get', '/grants', [200, { items: [], counts: progress(2).counts }]);
  const { sends } = serveImport('/upload-free-chips', {});
  const { user } = renderWithProviders(<UploadFreeChipsPage />);
  await screen.findByText(/2 .*pending/);
  await chooseFile(
    user,
    [line('a'), ...['b', 'c', 'd', 'e', 'f', 'g'].map((uid) => line(uid, '0'))].join('\n'),
  );
  await screen.findByText('Ready');
  await user.click(screen.getByText('Upload'));
  await screen.findByText('Completed with warnings');
  expect(screen.queryByLabelText('Errors')).toBeNull();
  await user.click(screen.getByText('Show Errors'));
  expect(within(screen.getByLabelText('Errors')).getAllByText(/more than 0/)).toHaveLength(6);
  await user.click(screen.getByText('Hide Errors'));

  await correct(user, 'Amount, line 2', '1');
  await screen.findByText('Ready');
  await user.click(screen.getByText('Upload only failed'));
  expect(within(await screen.findByLabelText('Errors')).getAllByText(/more than 0/)).toHaveLength(
    5,
  );
  expect(sends.map(({ ids }) => ids)).toEqual([[1], [2]]);
});

test.each([
  [undefined, true],
  ['true', true],
  ['false', false],
  ['1', false],
])('with VITE_FREE_CHIPS=%s, whether the page exists is %s', async (flag, exists) => {
  vi.stubEnv('VITE_FREE_CHIPS', flag).resetModules();
  onTestFinished(() => void vi.unstubAllEnvs());
  const { default: page } = await import('../../../resources/upload-free-chips.page');
  expect(isServed(page)).toBe(exists);
});
