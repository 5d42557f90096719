import CheckCircle from '@mui/icons-material/CheckCircle';
import ErrorIcon from '@mui/icons-material/Error';
import Warning from '@mui/icons-material/Warning';
import { Box, Link, Paper } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import type { Values } from '../../../../core/values';
import type { OperatorSummary } from '../../../../domain/operators';
import { useEntity, useLabels } from '../../../crud/entity';
import { Value } from '../../../crud/list/Value';
import { Heading, Inline } from '../../../ui/layout';

export interface PartProps {
  operator: RaRecord;
  summary: OperatorSummary;
}

export function useText() {
  const translate = useTranslate();
  return (key: string, values?: Values) => translate(`operators.${key}`, values);
}

const CARD = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: 1.5,
  p: { xs: 2, sm: 2.5 },
  typography: 'body2',
  overflowWrap: 'anywhere',
};

export function Card(props: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <Paper component="section" aria-label={props.title} sx={CARD}>
      <Inline>
        <Heading sx={{ flex: 'auto' }}>{props.title}</Heading>
        {props.action}
      </Inline>
      {props.children}
    </Paper>
  );
}

export const To = ({ to, children }: { to: string; children: ReactNode }) => (
  <Link component={RouterLink} to={to} sx={{ fontWeight: 600, py: 0.25 }}>
    {children}
  </Link>
);

const FACTS = {
  display: 'grid',
  gridTemplateColumns: 'minmax(96px, 2fr) 5fr',
  alignItems: 'baseline',
  gap: '6px 16px',
  m: 0,
  dt: { color: 'text.secondary' },
  dd: { m: 0, minWidth: 0 },
};

export const Facts = ({ facts }: { facts: [label: string, value: ReactNode][] }) => (
  <Box component="dl" sx={FACTS}>
    {facts.map(([label, value]) => (
      <Fragment key={label}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </Fragment>
    ))}
  </Box>
);

/** Gives these fields of the resource in context as facts, each as its list would show it. */
export function useFieldFacts() {
  const [{ fields }, labels] = [useEntity().resource, useLabels()];
  return (record: RaRecord, names: readonly string[]) =>
    names
      .flatMap((name) => fields.filter((field) => field.name === name))
      .map((field): [string, ReactNode] => [
        labels.field(field),
        <Value
          key={field.name}
          field={field}
          value={record[field.name] as unknown}
          record={record}
        />,
      ]);
}

const ICONS = { success: CheckCircle, warning: Warning, error: ErrorIcon };

export type Tone = keyof typeof ICONS;

/** A finding. Its icon says in shape and words what the colour does. */
export function Finding({ tone, children }: { tone: Tone; children: ReactNode }) {
  const [Icon, text] = [ICONS[tone], useText()];
  return (
    <Box sx={{ display: 'flex', gap: 1 }}>
      <Icon color={tone} titleAccess={text(`tones.${tone}`)} sx={{ fontSize: 18, mt: '1px' }} />
      <Box sx={{ flex: 1, minWidth: 0 }}>{children}</Box>
    </Box>
  );
}

export const LIST = { display: 'grid', gap: 1, m: 0, p: 0, listStyle: 'none' };
