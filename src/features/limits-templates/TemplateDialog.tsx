import { Alert, LinearProgress } from '@mui/material';
import { useTranslate, type RaRecord } from 'react-admin';
import { asList, asText, type Values } from '../../../core/values';
import { Modal } from '../../ui/LargeDialog';
import { rowsOf, useTemplate } from '../limits/editor/queries';
import { TemplateForm } from './TemplateForm';

interface Props {
  record?: RaRecord;
  /** Makes a new template with the record's limits. */
  copying?: boolean;
  onClose: () => void;
}

/** Undefined unless all rows are there: a list may leave them out, cut them, or give only ids. */
function allRowsOf(template: Values): Values[] | undefined {
  const rows = rowsOf(template) ?? (template.limitsCount === 0 ? [] : undefined);
  const count = Math.max(asList(template.limits).length, Number(template.limitsCount) || 0);
  return rows?.length === count ? rows : undefined;
}

/** Opens the form once the limits are known: saving without them would empty the template. */
export default function TemplateDialog({ record, copying, onClose }: Props) {
  const translate = useTranslate();
  const needsRows = record !== undefined && !allRowsOf(record);
  const {
    data: whole = record,
    isFetching,
    error,
  } = useTemplate(needsRows ? record.id : undefined);
  const limits = whole ? allRowsOf(whole) : [];
  const name = asText(whole?.name);

  if (!limits) {
    return (
      <Modal title={name} width={480} onClose={onClose}>
        {isFetching ? (
          <LinearProgress aria-label={translate('crud.loading')} />
        ) : (
          <Alert severity="error">
            {error?.message ?? translate('limitsTemplates.rowsWithheld')}
          </Alert>
        )}
      </Modal>
    );
  }
  return (
    <TemplateForm
      record={copying ? undefined : whole}
      initialName={copying ? translate('listTools.copyName', { name }) : name}
      limits={limits}
      onClose={onClose}
    />
  );
}
