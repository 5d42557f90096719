import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderWithProviders } from '../../../testing/providers';
import { MarkdownPreview } from './MarkdownPreview';

test('only published pictures load', async () => {
  const markdown = [
    '![own](help/wheel.png)',
    '![foreign](https://example.com/uploads/a.png)',
    '![no protocol](//example.com/a.png)',
    '![outside](../api/v1/users)',
    '<img src="a.png" alt="raw">',
  ].join('\n\n');
  renderWithProviders(<MarkdownPreview markdown={markdown} />);
  const pictures = await screen.findAllByRole('img');
  expect(pictures.map((picture) => picture.getAttribute('src'))).toEqual([
    `${location.origin}/uploads/help/wheel.png`,
  ]);
});
