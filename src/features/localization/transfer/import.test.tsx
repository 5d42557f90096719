import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ChangePreview } from '../../../crud/preview/ChangePreview';
import { renderWithProviders } from '../../../testing/providers';
import { useImportSection } from './ImportDialog';

const Shown = (plan) => <ChangePreview plan={plan} section={useImportSection(plan)} />;

test('shows what a key loses, also when the file changes no text', async () => {
  const trimmedKeys = [
    { line: 2, written: 'bet ', key: 'bet' },
    { line: 5, written: '\u200Bwin', key: 'win' },
  ];
  const report = { added: 0, changed: 0, unchanged: 2, texts: [], trimmed: 2, trimmedKeys };
  renderWithProviders(<Shown report={report} />);
  expect((await screen.findAllByRole('listitem')).map((item) => item.textContent)).toEqual([
    'Line 2: bet␣ → bet',
    'Line 5: [U+200B]win → win',
  ]);
});
