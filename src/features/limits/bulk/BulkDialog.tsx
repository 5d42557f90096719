import { Box, Stack } from '@mui/material';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { isKey, sameValue } from '../../../../core/values';
import type { InputOf, MethodName } from '../../../api/dataProvider';
import { useRead } from '../../../api/useRead';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { useDialog } from '../../../crud/useDialog';
import type { Option } from '../../../crud/useOptions';
import { WorkDialog } from '../../../ui/LargeDialog';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { useOperators } from '../options';
import { useBulkWrite } from '../preview/useBulkWrite';

const MAX_NARROWING = 1000;

/** The tables and currencies that an operator has limits for, on these tables or on any. */
export function useSource(operator: number | undefined, tables: number[] = []) {
  // More would make an address longer than a proxy takes, and hardly narrow the currencies.
  const query = { operator, tables: tables.length > MAX_NARROWING ? undefined : tables.join() };
  const { lastData: data, ...read } = useRead('getLimitSources', query, {
    key: ['limits', 'options', 'source', operator, tables],
    enabled: operator !== undefined,
    // Another operator's options must never show, but the same one's may while they narrow.
    placeholderData: (previous, asked) => (asked?.queryKey[3] === operator ? previous : undefined),
  });
  const status = { loading: read.isFetching, failure: read.failure };
  const held = (data?.tables ?? []).map(({ value, label, gameType }): Option => ({
    value,
    label,
    hint: String(value),
    group: gameType,
  }));
  return {
    /** Spreads into a select. */
    tables: { ...status, options: held },
    currencies: data?.currencies ?? [],
    isEmpty: data !== undefined && held.length === 0,
    status,
  };
}

interface SourceProps {
  value: number | undefined;
  source: ReturnType<typeof useSource>;
  hint?: string;
  onChange: (operator: number | undefined) => void;
}

/** As tall as a `MultiSelect` with its count, so that the rows of two panes line up. */
export const SELECT_ROW = { minHeight: 64 };

export function SourceOperator({ value, source, hint, onChange }: SourceProps) {
  const translate = useTranslate();
  return (
    <Box sx={SELECT_ROW}>
      <OptionSelect
        {...useOperators(value)}
        label={translate('limitsBulk.fromOperator')}
        hint={hint}
        error={source.isEmpty ? translate('limitsBulk.noLimits') : source.status.failure}
        value={value}
        onChange={(chosen) => onChange(isKey(chosen) ? Number(chosen) : undefined)}
      />
    </Box>
  );
}

/** What a bulk form has chosen. `input` gives the props of the control for one choice. */
export function useChoices<Choices extends object>(blank: Choices, initial?: Partial<Choices>) {
  const translate = useTranslate();
  const [choices, setChoices] = useState<Choices>({ ...blank, ...initial });
  const change = (part: Partial<Choices>) => setChoices((now) => ({ ...now, ...part }));
  const input = <Name extends keyof Choices & string>(name: Name) => ({
    label: translate(`limitsBulk.${name}`),
    value: choices[name],
    onChange: (value: unknown) => setChoices((now) => ({ ...now, [name]: value })),
  });
  return { choices, change, input, dirty: !sameValue(choices, blank) };
}

/** The source's inputs beside the targets'. */
export function Panes(panes: { from: ReactNode; to: ReactNode }) {
  const translate = useTranslate();
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, columnGap: 4, rowGap: 2 }}>
      {(['from', 'to'] as const).map((side) => (
        <Stack key={side} component="fieldset" sx={{ gap: 2, minWidth: 0, m: 0, p: 0, border: 0 }}>
          <Box component="legend" sx={{ p: 0, mb: 1.5, typography: 'h3' }}>
            {translate(`limitsBulk.${side}`)}
          </Box>
          {panes[side]}
        </Stack>
      ))}
    </Box>
  );
}

interface Props extends Omit<ComponentProps<typeof WorkDialog>, 'closeLabel' | 'onClose'> {
  /** Choices have been made that closing would lose. */
  dirty?: boolean;
  closeLabel?: string;
  preview: ReactNode;
}

/** The form of a bulk change, as the page's dialog. */
export function BulkDialog({ dirty = false, closeLabel, preview, ...frame }: Props) {
  const translate = useTranslate();
  const { close, question } = useDiscardGuard(() => dirty, useDialog().close);
  return (
    <>
      <WorkDialog
        {...frame}
        covered={Boolean(preview)}
        closeLabel={closeLabel ?? translate('ui.cancel')}
        onClose={close}
      />
      {preview}
      {question}
    </>
  );
}

interface RequestProps<M> extends Omit<Props, 'action' | 'preview' | 'progress'> {
  method: M;
  /** Undefined until enough is chosen. */
  request: InputOf<M> | undefined;
  /** In place of "Preview". */
  label?: string;
  onDone?: () => void;
}

/** A bulk form whose choices make one request. */
export function RequestDialog<M extends MethodName>(props: RequestProps<M>) {
  const { method, request, label, onDone, ...frame } = props;
  const [translate, { close }] = [useTranslate(), useDialog()];
  const { start, progress, preview } = useBulkWrite(method, {
    title: translate('limitsBulk.previewOf', { action: frame.title }),
    onDone: onDone ?? close,
  });
  const action = {
    label: label ?? translate('crud.preview'),
    disabled: !request,
    onClick: () => request && start(request),
  };
  return <BulkDialog {...frame} progress={progress} preview={preview} action={action} />;
}
