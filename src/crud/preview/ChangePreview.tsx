import { Alert, Box, Button, Checkbox, FormControlLabel, TextField } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { HeldPreview } from '../../../core/approvals';
import type { Counts } from '../../../core/audit/wire';
import { eachInOwnWords } from '../../i18n/language';
import { useCount } from '../../ui/format';
import { CountTiles, type Tile } from '../../ui/labelled';
import { Muted } from '../../ui/layout';
import { PlainTable, type PlainColumn } from '../../ui/PlainTable';
import { EffectList, ItemList, OUTCOME_COLOURS, OUTCOMES } from './ItemList';

/** A dry run's answer, or as much of one as the console worked out by itself. */
export type Plan = Partial<HeldPreview>;

/** What only one area knows about its plans. Without it, a plan is shown from its JSON alone. */
export interface Section {
  /** In place of the plan's, where only some of its records matter. */
  counts?: Counts;
  /** In place of the tiles of these counts. */
  tiles?: Tile[];
  /** Stands in for "Nothing would change". Empty says nothing. */
  nothing?: string;
  /** Plain lines under the tiles. */
  remarks?: string[];
  /** Beside the plan's own. */
  warnings?: ReactNode[];
  /** In place of the lists of records and of what would be sent. */
  view?: ReactNode;
  /** The view stands only for these records, and the rest is listed as usual. */
  covers?: { resource: string; count: number };
}

export const totalOf = (counts?: Partial<Counts>) =>
  OUTCOMES.reduce((sum, outcome) => sum + (counts?.[outcome] ?? 0), 0);

export const doesAnything = (plan: Plan, section?: Section) =>
  totalOf(section?.counts ?? plan) > 0 || Boolean(plan.effectCount);

export const warningsOf = (plan: Plan, section?: Section): ReactNode[] =>
  [
    ...eachInOwnWords(plan.warnings, plan.warningFaults),
    ...eachInOwnWords(plan.notes, plan.noteFaults),
    ...(section?.warnings ?? []),
  ].filter(Boolean);

const asLines = (texts: ReactNode[]) => texts.map((text, index) => <div key={index}>{text}</div>);

export const Warnings = ({ warnings, children }: { warnings: ReactNode[]; children?: ReactNode }) =>
  warnings.length > 0 && (
    <Alert severity="warning">
      {asLines(warnings)}
      {children}
    </Alert>
  );

export function Acknowledgement(props: { checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <FormControlLabel
      label={useTranslate()('preview.acknowledge')}
      control={<Checkbox />}
      checked={props.checked}
      onChange={(_, checked) => props.onChange(checked)}
    />
  );
}

function Lists({ plan, covers }: { plan: Plan } & Pick<Section, 'covers'>) {
  const translate = useTranslate();
  const { items: all, effects = [], effectCount = 0 } = plan;
  const covered = covers?.resource;
  // Typing a reason must not draw a long list again.
  const items = useMemo(
    () => (all ?? []).filter((item) => item.resource !== covered),
    [all, covered],
  );
  const isCut = items.length + (covers?.count ?? 0) < totalOf(plan) || effects.length < effectCount;
  return (
    <>
      {items.length > 0 && <ItemList planned items={items} />}
      {effects.length > 0 && <EffectList effects={effects} />}
      {isCut && <Muted>{translate('preview.unlisted')}</Muted>}
    </>
  );
}

interface Props {
  plan: Plan;
  section?: Section;
  /** Stands under the warnings, in their box. */
  acknowledgement?: ReactNode;
}

/** What any change would do: its counts, its warnings, its records, and what it would send. */
export function ChangePreview({ plan, section = {}, acknowledgement }: Props) {
  const translate = useTranslate();
  const { counts = plan, remarks = [], view, covers } = section;
  const { effectCount = 0 } = plan;
  const warnings = warningsOf(plan, section);
  const nothing = section.nothing ?? translate('preview.nothing');
  const tile = (name: string, count = 0, colour?: string) => ({
    label: translate(`preview.counts.${name}`),
    count,
    colour,
  });
  // One record, or one thing to send, speaks for itself.
  const tiles = section.tiles ?? [
    ...(totalOf(counts) > (view ? 0 : 1)
      ? OUTCOMES.map((outcome) => tile(outcome, counts[outcome], OUTCOME_COLOURS[outcome]))
      : []),
    ...(effectCount > 1 ? [tile('sent', effectCount)] : []),
  ];

  return (
    <>
      {nothing && !doesAnything(plan, section) && <Alert severity="info">{nothing}</Alert>}
      {tiles.length > 0 && <CountTiles tiles={tiles} />}
      {remarks.length > 0 && <Box sx={{ typography: 'body2' }}>{asLines(remarks)}</Box>}
      <Warnings warnings={warnings}>{acknowledgement}</Warnings>
      {(covers || !view) && <Lists plan={plan} covers={covers} />}
      {view}
    </>
  );
}

const LINES_AT_ONCE = 200;

const LINES_STYLE = {
  minHeight: 120,
  maxHeight: 380,
  table: { tableLayout: 'fixed', overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' },
  th: { position: 'sticky', top: 0, zIndex: 2 },
};

/** For a section's view: the lines of a file, some at a time. */
export function LineTable<Line>(props: { lines: Line[]; columns: PlainColumn<Line>[] }) {
  const { lines, columns } = props;
  const translate = useTranslate();
  const [limit, setLimit] = useState(LINES_AT_ONCE);
  return (
    <div>
      <PlainTable columns={columns} rows={lines.slice(0, limit)} sx={LINES_STYLE} />
      {lines.length > limit && (
        <Button onClick={() => setLimit(limit + LINES_AT_ONCE)}>
          {translate('preview.showMore', { count: lines.length - limit })}
        </Button>
      )}
    </div>
  );
}

interface CountProps {
  /** How many records would be removed. */
  count: number;
  /** Told after each keystroke whether the count stands in the input. */
  onChange: (matches: boolean) => void;
  disabled?: boolean;
  /** Says what they are. */
  hint?: string;
}

/** Makes whoever removes records read how many there are. */
export function TypedCount({ count, onChange, disabled, hint }: CountProps) {
  const translate = useTranslate();
  const counted = useCount();
  const [typed, setTyped] = useState('');
  return (
    <TextField
      label={translate('preview.typeCount', { count })}
      helperText={hint ?? counted('preview.removal', count)}
      value={typed}
      disabled={disabled}
      autoComplete="off"
      slotProps={{ htmlInput: { inputMode: 'numeric' } }}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value.replace(/[\s,]/g, '') === String(count));
      }}
    />
  );
}
