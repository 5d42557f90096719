import { Checkbox, DialogContent, FormControlLabel, TextField } from '@mui/material';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router';
import { asText, isObject, type Problems } from '../../../../core/values';
import { ADDRESS_FIELDS } from '../../../../domain/operators';
import { useAllows } from '../../../api/authProvider';
import { useEntity, useLabels } from '../../../crud/entity';
import { FormFrame } from '../../../crud/form/FormFrame';
import { RecordSelect } from '../../../crud/inputs/OptionSelect';
import { totalOf } from '../../../crud/preview/ChangePreview';
import { PreviewDialog } from '../../../crud/preview/PreviewDialog';
import { usePreview } from '../../../crud/preview/usePreview';
import { Muted, twoColumns } from '../../../ui/layout';
import { useLimitsSection } from '../../limits/preview/useBulkWrite';
import { operatorPage } from '../OperatorLink';
import { callOf, type DialogProps } from './dialogs';
import { useText } from './parts';

const GRID = {
  display: 'grid',
  gridTemplateColumns: twoColumns('sm'),
  alignContent: 'start',
  gap: '16px 20px',
};
const WIDE = { gridColumn: '1 / -1' };

export default function SetUpDialog({ operator, onClose }: DialogProps) {
  const [text, translate, navigate] = [useText(), useTranslate(), useNavigate()];
  const [{ resource, catalog }, labels, allows] = [useEntity(), useLabels(), useAllows()];
  const mayCopyLimits = allows('show', 'limits') && allows('create', 'limits');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [partner, setPartner] = useState<unknown>(operator.partnerGroupId);
  const [withLimits, setWithLimits] = useState(mayCopyLimits);
  const [errors, setErrors] = useState<Problems>({});
  // Otherwise the form would ask before it lets the page change.
  const isSaved = useRef(false);
  const flow = usePreview('runAction', {
    onRefused: ({ body }) => setErrors(body.errors ?? {}),
    onSuccess(made) {
      isSaved.current = true;
      if (isObject(made)) void navigate(operatorPage(made.id));
    },
    onDone: onClose,
  });
  const { section, limits } = useLimitsSection(flow.plan);
  const title = text('setUp.title', { name: asText(operator.name) });

  function labelOf(name: string) {
    const field = resource.fields.find((each) => each.name === name);
    return field ? labels.field(field) : name;
  }
  const input = (name: string) => (
    <TextField
      key={name}
      label={labelOf(name)}
      required={name === 'name'}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- a modal has to take the focus
      autoFocus={name === 'name'}
      autoComplete="off"
      value={typed[name] ?? ''}
      error={name in errors}
      helperText={errors[name]}
      onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
    />
  );
  function preview() {
    setErrors({});
    const body = { ...typed, partnerGroupId: partner || 0, withLimits };
    flow.start(callOf(operator, 'set-up-like', body));
  }

  return (
    <>
      <FormFrame
        title={title}
        width={800}
        saveLabel={translate('crud.preview')}
        canSave
        busy={flow.busy}
        isDirty={() => !isSaved.current && Object.values(typed).some(Boolean)}
        onSave={preview}
        onClose={onClose}
      >
        <DialogContent dividers sx={GRID}>
          <Muted sx={WIDE}>{text('setUp.hint')}</Muted>
          {input('name')}
          <RecordSelect
            resource={catalog.get('partners')}
            label={labelOf('partnerGroupId')}
            value={partner}
            error={errors.partnerGroupId}
            onChange={setPartner}
          />
          {ADDRESS_FIELDS.map(input)}
          <FormControlLabel
            sx={WIDE}
            label={text('setUp.withLimits')}
            disabled={!mayCopyLimits}
            control={<Checkbox checked={withLimits} onChange={(_, on) => setWithLimits(on)} />}
          />
        </DialogContent>
      </FormFrame>
      {flow.plan && (
        <PreviewDialog
          flow={flow}
          title={title}
          section={{ ...section, covers: limits && { resource: 'limits', count: totalOf(limits) } }}
        />
      )}
    </>
  );
}
