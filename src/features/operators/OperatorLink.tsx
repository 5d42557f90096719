import { Chip, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { Text } from '../../../core/fields/text/view';
import { asText, type Values } from '../../../core/values';
import { catalog } from '../../../resources/catalog';
import { useCan } from '../../api/authProvider';
import type { RecordProps } from '../../crud/entity';
import { optionFor, useNamedOptions } from '../../crud/useOptions';

export const operatorPage = (id: unknown) => `/operators/${asText(id)}`;

const useHasOperatorPage = () => useCan('getOperatorSummary', 'operators');

/** Leads to the operator's page, where there is one and the user may open it. */
export const OperatorLink = ({ id, children }: { id: unknown; children: ReactNode }) =>
  useHasOperatorPage() ? (
    <Link component={RouterLink} to={operatorPage(id)}>
      {children}
    </Link>
  ) : (
    children
  );

export function SuspendedMark({ record }: { record: Values }) {
  const label = useTranslate()('operators.suspended');
  if (record.suspended !== true) return null;
  return <Chip component="span" size="small" variant="outlined" color="error" label={label} />;
}

/** The cell of an operator or of its back operator, which has the same id. */
export const NameCell = ({ record }: RecordProps) => (
  <>
    <OperatorLink id={record.id}>
      <Text>{asText(record.name)}</Text>
    </OperatorLink>{' '}
    <SuspendedMark record={record} />
  </>
);

/** As selects name it, so with its mark. `name` is the row's own, for until those have loaded. */
export function OperatorName({ id, name }: { id: unknown; name?: string }) {
  const { options } = useNamedOptions(catalog.get('operators'), id);
  return name && !options.some(({ value }) => value === id) ? name : optionFor(options, id).label;
}

/** Beside a name that was stored with another record. */
export function SuspendedMarkOf({ id }: { id: unknown }) {
  const operators = useCan('hasExtras') ? catalog.get('operators') : undefined;
  const { isMarked } = optionFor(useNamedOptions(operators, id).options, id);
  return <SuspendedMark record={{ suspended: isMarked }} />;
}
