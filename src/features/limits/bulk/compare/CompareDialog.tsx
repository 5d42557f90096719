import { Alert, Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { CheckboxInput } from '../../../../../core/fields/choice/view';
import { placeKey, type Place } from '../../../../../domain/limits/limit';
import {
  DIFFERENCES,
  type Difference,
  type DifferenceKind,
  type Sides,
} from '../../../../../domain/limits/wire';
import { useCan } from '../../../../api/authProvider';
import { useRead } from '../../../../api/useRead';
import { PagerBar, usePages } from '../../../../crud/list/Pager';
import { useDialog } from '../../../../crud/useDialog';
import { formatCount, useCount } from '../../../../ui/format';
import { Modal, useOnPhone } from '../../../../ui/LargeDialog';
import { Inline, Muted } from '../../../../ui/layout';
import { Reloading } from '../../../../ui/ProgressBar';
import { useBulkWrite } from '../../preview/useBulkWrite';
import { useWritesLimits } from '../rights';
import { DifferenceTable } from './DifferenceTable';
import { useSides } from './useSides';

const PAGE_SIZE = 25;

const pairIn = (query: unknown) => {
  const { operator, fromOperator, templateId } = (query ?? {}) as Partial<Sides>;
  return [operator, fromOperator, templateId].join();
};

interface View {
  sides: Partial<Sides>;
  kind?: DifferenceKind;
  ticked?: Place[];
  removeExtraLimits?: boolean;
}

export default function CompareDialog() {
  const [translate, counted, { close }] = [useTranslate(), useCount(), useDialog()];
  const [view, setView] = useState<View>({ sides: {} });
  const { sides, kind, ticked = [], removeExtraLimits = false } = view;
  const [pages, onPhone] = [usePages(PAGE_SIZE), useOnPhone()];
  // Ticks never outlive the rows that they were made among.
  function show(next: View) {
    setView(next);
    pages.setPage(1);
  }
  const { selects, names } = useSides(sides, (chosen) => show({ sides: chosen }));
  const { operator, fromOperator, templateId } = sides;
  const asked = operator && (fromOperator ?? templateId) ? { ...sides, operator, kind } : undefined;
  const page = { limit: pages.perPage, offset: (pages.page - 1) * pages.perPage };
  const { data, failure, isFetching } = useRead(
    'compareLimits',
    { ...asked, ...page },
    {
      withLists: true,
      enabled: asked !== undefined,
      gcTime: 0,
      // Other sides' rows must never stand under these names.
      placeholderData: (previous, before) =>
        pairIn(before?.queryKey[2]) === pairIn(sides) ? previous : undefined,
    },
  );
  const [writes, removes] = [useWritesLimits(), useCan('remove', 'limits')];
  const flow = useBulkWrite('matchLimits', {
    title: translate('limitsBulk.previewOf', { action: translate('limitsCompare.changes', names) }),
    onDone: () => show({ sides }),
  });

  const has = (row: Place) => ticked.some((each) => placeKey(each) === placeKey(row));
  function toggle({ tableId, currency, limitType }: Difference) {
    const place = { tableId, currency, limitType };
    const others = ticked.filter((each) => placeKey(each) !== placeKey(place));
    setView({ ...view, ticked: has(place) ? others : [...others, place] });
  }
  const total = data?.pagination.totalCount ?? 0;
  const canMatch = writes && asked !== undefined && total > 0;
  const footer = canMatch && (
    <>
      <Muted>{translate('limitsCompare.changes', names)}</Muted>
      {removes && Boolean(data?.counts.extra) && (kind ?? 'extra') === 'extra' && (
        <CheckboxInput
          label={translate('limitsCompare.removeExtra', names)}
          value={removeExtraLimits}
          onChange={(value) => setView({ ...view, removeExtraLimits: value === true })}
        />
      )}
    </>
  );
  const match = writes && (
    <Button
      variant="contained"
      disabled={!canMatch || isFetching}
      loading={flow.busy}
      onClick={() =>
        asked && flow.start({ ...asked, removeExtraLimits, places: ticked[0] && ticked })
      }
    >
      {ticked[0]
        ? counted('limitsCompare.matchTicked', ticked.length)
        : translate('limitsCompare.match')}
    </Button>
  );

  function content() {
    if (!asked) return <Muted>{translate('limitsCompare.prompt')}</Muted>;
    if (failure) return <Alert severity="error">{failure}</Alert>;
    if (!data) return <Muted component="output">{translate('crud.loading')}</Muted>;
    const { counts, items } = data;
    if (DIFFERENCES.every((each) => counts[each] === 0))
      return (
        <Alert severity="success">
          {translate('limitsCompare.none')} {counted('limitsCompare.same', counts.same)}
        </Alert>
      );
    return (
      <>
        <Inline sx={{ gap: 2 }}>
          <ToggleButtonGroup
            exclusive
            size="small"
            aria-label={translate('limitsCompare.only')}
            value={kind ?? null}
            orientation={onPhone ? 'vertical' : 'horizontal'}
            onChange={(_, next: DifferenceKind | null) => show({ sides, kind: next ?? undefined })}
          >
            {DIFFERENCES.map((each) => (
              <ToggleButton key={each} value={each} disabled={counts[each] === 0 && each !== kind}>
                {translate(`limitsCompare.kinds.${each}`, names)} ({formatCount(counts[each])})
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
          <Muted>{counted('limitsCompare.same', counts.same)}</Muted>
        </Inline>
        <Reloading busy={isFetching}>
          <DifferenceTable
            rows={items}
            names={[names.own, names.other]}
            isTemplate={templateId !== undefined}
            ticks={writes ? { has, toggle } : undefined}
          />
        </Reloading>
        {total > PAGE_SIZE && <PagerBar {...pages} total={total} />}
      </>
    );
  }

  return (
    <>
      <Modal
        title={translate('limitsCompare.title')}
        width={960}
        busy={flow.busy}
        covered={Boolean(flow.preview)}
        footer={footer}
        actions={match}
        onClose={close}
      >
        {selects}
        {content()}
      </Modal>
      {flow.preview}
    </>
  );
}
