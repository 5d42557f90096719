import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { memo, useState } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { ENGLISH } from '../../../../domain/localization/languages';
import type { Language, Term } from '../../../../domain/localization/wire';
import { useOperation } from '../../../api/useOperation';
import { HistoryButton } from '../../../crud/list/RowActions';
import { useRows } from '../../../crud/list/useRows';
import { IconAction } from '../../../ui/IconAction';
import { ReasonDialog } from '../../../ui/Reason';
import { useTexts } from '../useTexts';
import { GRID_STYLE } from './gridStyle';
import { TermDialog } from './TermDialog';
import { TranslationCell } from './TranslationCell';

function RemoveTermDialog({ term, onClose }: { term: Term; onClose: () => void }) {
  const [text, translate] = [useTexts(), useTranslate()];
  const { run, busy } = useOperation('removeRecord', { onSuccess: onClose });
  return (
    <ReasonDialog
      danger
      busy={busy}
      title={translate('crud.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={(reason) => void run({ resource: 'terms', record: term }, { reason })}
      onClose={onClose}
    >
      {text('grid.removeTerm', { key: term.key })}
    </ReasonDialog>
  );
}

interface Opened {
  verb: 'edit' | 'remove';
  term: Term;
}

const TermActions = memo(({ term, onOpen }: { term: Term; onOpen: (opened: Opened) => void }) => {
  const translate = useTranslate();
  return (
    <TableCell className="row-actions">
      <HistoryButton record={{ ...term }} />
      <IconAction
        label={translate('crud.edit')}
        icon={EditOutlined}
        onClick={() => onOpen({ verb: 'edit', term })}
      />
      <IconAction
        label={translate('crud.remove')}
        icon={DeleteOutlined}
        onClick={() => onOpen({ verb: 'remove', term })}
      />
    </TableCell>
  );
});

export function TermTable({ languages }: { languages: Language[] }) {
  const [text, translate] = [useTexts(), useTranslate()];
  const { isFetching, page } = useListContext();
  const { rows, note, failed } = useRows();
  const [opened, setOpened] = useState<Opened>();
  const close = () => setOpened(undefined);

  return (
    // The key makes each page start at its top.
    <Box key={page} aria-busy={isFetching} sx={GRID_STYLE}>
      <Table stickyHeader sx={{ tableLayout: 'fixed', minWidth: 332 + 190 * languages.length }}>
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
                <TranslationCell key={id} term={term} code={code} language={name} />
              ))}
              <TermActions term={term} onOpen={setOpened} />
            </TableRow>
          ))}
          {rows.length === 0 && (
            <TableRow>
              <TableCell
                colSpan={languages.length + 2}
                align="center"
                role={failed ? 'alert' : undefined}
                sx={{ py: 6, color: failed ? 'error.main' : 'text.secondary' }}
              >
                {note}
              </TableCell>
            </TableRow>
          )}
        </TableBody>
      </Table>
      {opened?.verb === 'edit' && <TermDialog term={opened.term} onClose={close} />}
      {opened?.verb === 'remove' && <RemoveTermDialog term={opened.term} onClose={close} />}
    </Box>
  );
}
