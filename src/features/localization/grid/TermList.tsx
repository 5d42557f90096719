import Add from '@mui/icons-material/Add';
import {
  Box,
  Button,
  Checkbox,
  FormControlLabel,
  Paper,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  TextField,
} from '@mui/material';
import { memo, useEffect, useEffectEvent, useState } from 'react';
import { ListBase, useListContext, useTranslate } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import { ENGLISH, type Language, type Term } from '../../../../domain/localization/wire';
import { useCan } from '../../../api/authProvider';
import { useObservable } from '../../../api/observable';
import { EntityContext, entityOf } from '../../../crud/entity';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { Pager } from '../../../crud/list/Pager';
import { RowActions, type RowAction } from '../../../crud/list/RowActions';
import { RowsContext, useListRows, useRows } from '../../../crud/list/useRows';
import { RemoveDialog } from '../../../crud/RemoveDialog';
import { DialogHost, useDialog } from '../../../crud/useDialog';
import { Can } from '../../../ui/Can';
import { CardMessage, Inline, Muted } from '../../../ui/layout';
import { hiddenLanguages, useGroups, useLanguages } from '../lists';
import { useTexts } from '../useTexts';
import { GRID_STYLE, leastWidth } from './gridStyle';
import { TermDialog } from './TermDialog';
import { TranslationCell, TranslationText } from './TranslationCell';

const TERMS = entityOf('terms', {
  without: ['duplicate'],
  recordName: function TermName({ record }) {
    return useTexts()('grid.removeTerm', { key: record.key });
  },
});

const TermActions = memo(({ term }: { term: Term }) => {
  const { open, close } = useDialog();
  const act: RowAction = (action, record) =>
    action === 'remove'
      ? open(<RemoveDialog record={record} onClose={close} />)
      : open(<TermDialog term={term} onClose={close} />);
  return (
    <TableCell className="row-actions">
      <RowActions record={{ ...term }} onAction={act} />
    </TableCell>
  );
});

function TermTable({ languages }: { languages: Language[] }) {
  const [text, translate] = [useTexts(), useTranslate()];
  const { isFetching, page } = useListContext();
  const { rows, note, failed } = useRows();
  const Cell = useCan('edit', '/localization') ? TranslationCell : TranslationText;

  return (
    // The key makes each page start at its top.
    <Box key={page} aria-busy={isFetching} sx={GRID_STYLE}>
      <Table stickyHeader sx={{ tableLayout: 'fixed', minWidth: leastWidth(languages.length) }}>
        <TableHead>
          <TableRow>
            <TableCell className="term">{text('grid.term')}</TableCell>
            {languages.map(({ id, name, code }) => (
              <TableCell key={id} className={code === ENGLISH ? 'english' : undefined}>
                {name} · {code}
              </TableCell>
            ))}
            <TableCell className="row-actions" align="right">
              {translate('crud.actions')}
            </TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {(rows as Term[]).map((term) => (
            <TableRow key={term.id}>
              <TableCell component="th" scope="row" className="term">
                {term.key}
                {term.group && !term.key.startsWith(`${term.group}.`) && (
                  <small>{term.group}</small>
                )}
              </TableCell>
              {languages.map(({ id, code, name }) => (
                <Cell key={id} term={term} code={code} language={name} />
              ))}
              <TermActions term={term} />
            </TableRow>
          ))}
        </TableBody>
      </Table>
      {rows.length === 0 && <CardMessage failed={failed}>{note}</CardMessage>}
    </Box>
  );
}

function useAddTerm() {
  const { setFilters } = useListContext();
  const { open, close } = useDialog();
  // Among thousands, the new row would otherwise be on some other page.
  return () => open(<TermDialog onClose={close} onSaved={(key) => setFilters({ search: key })} />);
}

const SEARCH_DELAY_MS = 300;

/** "Missing only" means missing in any of the `languages` on screen. */
function TermFilters({ languages }: { languages: Language[] }) {
  const text = useTexts();
  const list = useListContext();
  const groups = useGroups().items;
  const filters = list.filterValues as Values;
  const change = (values: Values) => list.setFilters({ ...filters, ...values });
  const add = useAddTerm();

  // Null while the input follows the address, which Back and Forward can change.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === asText(filters.search)) setTyped(null);
  const apply = useEffectEvent(change);
  useEffect(() => {
    if (typed === null) return undefined;
    const timer = setTimeout(() => apply({ search: typed }), SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const [missing, shown] = [asText(filters.missing), languages.map(({ id }) => id).join()];
  useEffect(() => {
    if (missing && shown && missing !== shown) apply({ missing: shown });
  }, [missing, shown]);

  return (
    <Inline sx={{ gap: 1.5, p: 2 }}>
      <TextField
        type="search"
        label={text('grid.search')}
        value={typed ?? asText(filters.search)}
        onChange={(event) => setTyped(event.target.value)}
        sx={{ width: { xs: '100%', sm: 230 } }}
      />
      <Box sx={{ width: { xs: '100%', sm: 190 } }}>
        <OptionSelect
          label={text('grid.group')}
          placeholder={text('grid.allGroups')}
          options={groups.map(({ name, terms }) => ({ value: name, label: `${name} (${terms})` }))}
          value={filters.group}
          onChange={(group) => change({ group: asText(group) })}
        />
      </Box>
      <FormControlLabel
        label={text('grid.missingOnly')}
        sx={{ ml: 0, mr: 'auto' }}
        control={<Checkbox />}
        checked={missing !== ''}
        onChange={(_, checked) => change({ missing: checked ? shown : '' })}
      />
      <Can verb="edit" on="/localization">
        <Muted variant="caption" sx={{ display: { xs: 'none', lg: 'block' } }}>
          {text('grid.keys')}
        </Muted>
      </Can>
      <Can verb="create" on="terms">
        <Button variant="outlined" startIcon={<Add />} onClick={add}>
          {text('grid.addTerm')}
        </Button>
      </Can>
    </Inline>
  );
}

// A failure is shown in the table, not as a toast.
const QUERY_OPTIONS = { onError: () => undefined };

function TermCard() {
  const { items, error } = useLanguages();
  const hidden = useObservable(hiddenLanguages);
  const shown = items.filter(({ code }) => !hidden.includes(code));
  const { setFilters } = useListContext();
  const [add, creates] = [useAddTerm(), useCan('create', 'terms')];
  const rows = useListRows({ onCreate: creates ? add : undefined, onClear: () => setFilters({}) });
  return (
    <RowsContext value={error ? { ...rows, rows: [], note: error.message, failed: true } : rows}>
      <Paper sx={{ overflow: 'hidden' }}>
        <TermFilters languages={shown} />
        <TermTable languages={shown} />
        <Pager />
      </Paper>
    </RowsContext>
  );
}

/** The grid of terms by language, a page at a time. */
export function TermList() {
  const { name, list } = TERMS.resource;
  return (
    <EntityContext value={TERMS}>
      <ListBase
        resource={name}
        perPage={list.pageSize}
        sort={list.sort}
        storeKey={false}
        queryOptions={QUERY_OPTIONS}
      >
        <DialogHost>
          <TermCard />
        </DialogHost>
      </ListBase>
    </EntityContext>
  );
}
