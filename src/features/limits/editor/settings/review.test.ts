import { expect, it } from 'vitest';
import { FAMILY_DEFAULTS } from '../../../../../domain/limits/limit';
import { signInAs } from '../../../../testing/signedIn';
import { tabsOf, withText } from './draft';
import { review } from './review';

const { poker } = FAMILY_DEFAULTS;
const typed = (text: string) => withText(poker, tabsOf(poker)[0].entries[0], text);

it.each([
  ['{"table":', { tabs: 'The Value must be a valid json string' }],
  ['null', { tabs: 'Settings must be configured' }],
  ['{}', { tabs: 'Settings must be configured' }],
  [typed(' '), { 'table.min': 'The Table min field is required' }],
  [typed('x'), { 'table.min': 'The Table min field must be a number' }],
  [typed('1,000'), { 'table.min': 'Table min 1,000 is ambiguous: write 1000 or 1' }],
  [typed('10.000'), { 'table.min': 'Table min 10.000 is ambiguous: write 10000 or 10' }],
  [typed('1.250'), { 'table.min': 'Table min 1.250 is ambiguous: write 1250 or 1.25' }],
  [typed('1.005'), { 'table.min': 'Table min 1.005 has more decimals than EUR has (2)' }],
  [typed('143.48'), {}],
  [typed('１４３．４８ €'), {}],
  [typed('$2'), { 'table.min': 'Table min "$2" is not in EUR' }],
  [typed('１，０００'), { 'table.min': 'Table min １，０００ is ambiguous: write 1000 or 1' }],
  [{ ...poker, chips: [] }, { chips: 'There must be at least one chip' }],
])('finds the problems of draft %#, with either back end', (draft, problems) => {
  for (const user of [{}, { capabilities: [] }]) {
    signInAs(user);
    const money = { code: 'EUR', toEUR: 1, digits: 2 };
    expect(review(draft, { money, family: 'poker' }).problems).toEqual(problems);
  }
});
