import { expect, test } from 'vitest';
import { readInput } from '../../../core/input';
import { widgets } from '../../../resources/testing/widgets';
import { fieldOfFilter } from './useFilterDraft';

test('a filter on money refuses an amount that could be ten or ten thousand', () => {
  const stake = widgets.fields.find(({ name }) => name === 'stake');
  const field = fieldOfFilter({ name: 'from', label: 'From', range: 'start', fields: [stake] });
  expect(readInput([field], { from: '10.000' }, 'text').faults).toMatchObject([
    { code: 'ambiguousNumber' },
  ]);
});
