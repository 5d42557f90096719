import { Alert, Box, TextField } from '@mui/material';
import { useMemo, useState } from 'react';
import { finderOf } from '../../../../core/keys';
import { plainDigits } from '../../../../core/numbers';
import { atOnce } from '../../../../core/steps';
import type { Terms } from '../../../../domain/grants/columns';
import { readSpinValue } from '../../../../domain/grants/readGrant';
import { eurosInSteps } from '../../../../domain/grants/totals';
import { inOwnWords } from '../../../i18n/language';
import { cardGrid } from '../../../ui/layout';
import { inEuros, useSummary, useText } from '../../campaigns/parts';
import { isOut, spinOf } from './rows';
import { SENDABLE } from './survey';
import type { Importer } from './useImport';

const MOST_ASKED = 30;

function SpinValue({ terms, importer }: { terms: Terms; importer: Importer }) {
  const [text, spin] = [useText(), spinOf(terms)];
  const known = importer.charge.spinValues[spin];
  const [typed, setTyped] = useState(known ? plainDigits(known) : '');
  const [error, setError] = useState<string>();
  function commit() {
    const { value, problem } = readSpinValue(typed);
    setError(problem && inOwnWords(problem));
    if (value !== known) importer.valueSpin(spin, value);
  }
  const { currency, betLevel, stake, value = 0 } = terms;
  const what = betLevel
    ? text('atBetLevel', { currency, level: betLevel })
    : `${plainDigits(stake ?? value)} ${currency}`;
  return (
    <TextField
      required
      label={text('spinValueOf', { what })}
      value={typed}
      error={error !== undefined}
      helperText={error}
      disabled={importer.isInDoubt}
      slotProps={{ htmlInput: { inputMode: 'decimal' } }}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}

/** Asks for the values that a campaign's file needs, and holds its cost against the budget. */
export function BudgetNotes({ importer }: { importer: Importer }) {
  const { survey, charge, check } = importer;
  const [text, { data: summary }] = [useText(), useSummary(charge.campaign)];
  const { rates, fault } = check.budget ?? {};

  const unvalued = useMemo(() => {
    const found = new Map<string, Terms>();
    for (const {
      row: { grant, verdict },
      status,
    } of survey.entries) {
      if (!grant || status === 'removed' || isOut(verdict)) continue;
      const spin = spinOf(grant.terms);
      if (grant.terms.betLevel ?? verdict.problems?.spinValueEUR ?? spin in charge.spinValues)
        found.set(spin, grant.terms);
    }
    return [...found].slice(0, MOST_ASKED);
  }, [survey, charge]);

  const cost = useMemo(() => {
    const rateNamed = finderOf(Object.entries(rates ?? {}), ([code]) => code);
    const grants = survey
      .rowsThatAre(...SENDABLE)
      .flatMap(({ grant }) =>
        grant ? { ...grant.terms, spinValueEUR: charge.spinValues[spinOf(grant.terms)] } : [],
      );
    return grants[0] && atOnce(eurosInSteps(grants, (code) => rateNamed(code)?.[1]));
  }, [survey, charge, rates]);

  const figures = cost &&
    summary && { cost: inEuros(cost.toFixed()), left: inEuros(summary.leftEUR) };
  const isOver = summary && cost?.greaterThan(summary.leftEUR);
  return (
    <>
      {unvalued.length > 0 && (
        <Box sx={{ ...cardGrid(320), flex: 'none', pt: 1 }}>
          {unvalued.map(([spin, terms]) => (
            <SpinValue key={spin} terms={terms} importer={importer} />
          ))}
        </Box>
      )}
      {/* The server saw only a part of the rows, so the sum is made here. */}
      {cost && fault && fault.key !== 'promotion.overBudget' && (
        <Alert severity="warning">{inOwnWords(fault)}</Alert>
      )}
      {figures && (
        <Alert severity={isOver ? 'error' : 'info'}>
          {text(isOver ? 'over' : 'fits', figures)}
        </Alert>
      )}
    </>
  );
}
