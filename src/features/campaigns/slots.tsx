import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router';
import { Text } from '../../../core/fields/text/view';
import { asText } from '../../../core/values';
import type { RecordProps, Slots } from '../../crud/entity';
import { BudgetBar } from './BudgetBar';
import { campaignPage, inCents } from './parts';
import { CampaignTabs } from './Tabs';

const Name = ({ record }: RecordProps) => (
  <Link component={RouterLink} to={campaignPage(record.id)}>
    <Text>{asText(record.name)}</Text>
  </Link>
);

function Spent({ record }: RecordProps) {
  const spent = Number(record.spentEUR ?? 0);
  return (
    <>
      {inCents(spent)}
      <BudgetBar spent={spent} budget={Number(record.budgetEUR)} />
    </>
  );
}

const Budget = ({ record }: RecordProps) => inCents(Number(record.budgetEUR));

export default {
  cells: { name: Name, budgetEUR: Budget, spentEUR: Spent },
  frame: CampaignTabs,
} satisfies Slots;
