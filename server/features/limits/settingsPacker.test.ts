import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingsPacker } from './settingsPacker';

test('settings come back as they were, and only equal ones share a text', () => {
  const { pack, unpack } = settingsPacker();
  const name = fc.constantFrom('min', 'side2', 'a:1', '1,2', '\0', '$&');
  const amount = fc.constantFrom(1, 10, -2, 0.5, 1e-8, 1e21);
  const chips = fc.array(fc.record({ position: amount, value: amount }), { maxLength: 2 });
  const settings = fc.dictionary(name, fc.oneof(fc.dictionary(name, amount), chips));
  const property = fc.property(settings, settings, (one, other) => {
    expect(JSON.stringify(unpack(pack(one)))).toBe(JSON.stringify(one));
    expect(pack(one) === pack(other)).toBe(JSON.stringify(one) === JSON.stringify(other));
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
