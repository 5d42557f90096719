import { screen } from '@testing-library/react';
import type { ImportKind } from '../../../../../domain/grants/columns';
import type { CurrentUser } from '../../../../../core/wire';
import { DialogHost } from '../../../../crud/useDialog';
import { renderWithProviders } from '../../../../testing/providers';
import { ImportButton } from '../ImportButton';
import '../ImportDialog';
import { chooseFile, stubFiles } from './importer';

export const HEADER =
  'secret;table_id;player_id;type;currency;start_date;end_date;count;stake;value';

export const line = (player: string, stake = '0.20', currency = 'EUR') =>
  `s3cret;9001;${player};regular;${currency};2090-03-01;2090-03-29 02:30;10;${stake};`;

export const fileOf = (...lines: string[]) => [HEADER, ...lines].join('\n');

export const click = (view: ReturnType<typeof renderWithProviders>, label: string) =>
  view.user.click(screen.getByText(label, { selector: 'button' }));

export async function openImport(
  content,
  { kind = 'wazdan', user }: { kind?: ImportKind; user?: Partial<CurrentUser> } = {},
) {
  const saved = stubFiles();
  const view = renderWithProviders(
    <DialogHost>
      <ImportButton kind={kind} label="Open" />
    </DialogHost>,
    { user },
  );
  await view.user.click(await screen.findByText('Open'));
  await chooseFile(view.user, content);
  return { ...view, saved };
}
