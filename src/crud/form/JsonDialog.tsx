import { useMemo } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { Type } from 'typebox';
import { HIDDEN } from '../../../core/audit/wire';
import { sentences } from '../../../core/faults/fault';
import JsonInput from '../../../core/fields/nested/JsonInput';
import { defineForm } from '../../../core/form';
import { JsonObject } from '../../../core/schema';
import { secretsIn } from '../../../core/secrets';
import { checkSubmission } from '../../../core/validate';
import { isObject, type Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { inOwnWords } from '../../i18n/language';
import { EntityContext, nameOf, useEntity, useLabels } from '../entity';
import type { InputProps } from '../inputs/InputProps';
import { useConflict } from './conflict/useConflict';
import { sparingCheck, typedRecord } from './formValues';
import { FormDialog, type Mapping, type SaveMethod } from './RecordDialog';
import { useValidator } from './useRecordForm';

interface Props {
  title: string;
  /** Names the text in messages: "The Settings must be a valid json string". */
  label: string;
  hint?: string;
  record: RaRecord;
  /** The one field to edit. Without it, the whole record. */
  field?: string;
  method?: SaveMethod;
  onClose: () => void;
}

const TALL_EDITOR = {
  inputs: { document: (props: InputProps) => <JsonInput {...props} minLines={24} /> },
};

/** Edits a record, or one of its fields, as code. The result passes the same checks as the form. */
export default function JsonDialog({ title, label, field, method, onClose, ...props }: Props) {
  const conflict = useConflict(props.record);
  const { record } = conflict;
  const entity = useEntity();
  const { resource } = entity;
  const { phrase, field: labelOf } = useLabels();
  const [translate, mayReveal] = [useTranslate(), useCan('reveal', resource.name)];
  const validate = useValidator();
  const inDialog = useMemo(() => ({ ...entity, slots: TALL_EDITOR }), [entity]);
  if (!validate) return null;

  const base = typedRecord(resource.fields, record);
  // An absent field would mean "unchanged", so one that was taken out goes as null.
  const cleared = Object.fromEntries(
    resource.fields
      .filter(({ name, readOnly }) => !readOnly && name in record)
      .map(({ name }) => [name, null]),
  );
  const recordOf = (document: Values) =>
    field ? { ...record, [field]: document } : { ...cleared, ...document };
  const documentOf = (stored: Values) =>
    field ? (typedRecord(resource.fields, stored)[field] ?? {}) : stored;
  const withDocument = (stored: Values, document: unknown = documentOf(stored)) =>
    field ? { ...stored, [field]: document } : (document as Values);
  const check = (document: unknown) => {
    if (!isObject(document)) return phrase({ path: label, code: 'object' });
    const submission = {
      base,
      labelOf,
      creating: false,
      isEdit: true,
      inForm: true,
      encoding: 'json',
    } as const;
    const { problems } = sparingCheck(
      (input, excuse) => checkSubmission(resource, validate, { ...submission, input, excuse }),
      base,
      withDocument(record),
      recordOf(document),
    );
    return inOwnWords(sentences(Object.values(problems)));
  };
  const hasHidden = [
    ...secretsIn(resource.fields, field ? { [field]: documentOf(record) } : record).values(),
  ].includes(HIDDEN);
  const keeps = translate(mayReveal ? 'crud.hiddenKeeps' : 'crud.hiddenStays', { hidden: HIDDEN });
  const description = [props.hint, hasHidden && keeps].filter(Boolean).join(' ') || undefined;
  const form = defineForm({
    schema: Type.Object({ document: JsonObject({ title: label, description }) }),
    rules: [({ document }) => ({ document: check(document) })],
  });
  const mapping: Mapping = {
    valuesOf: (stored) => ({ document: documentOf(stored) }),
    sidesOf: ({ document }, latest) => ({
      original: withDocument(record),
      theirs: withDocument(latest),
      mine: withDocument(record, document),
    }),
  };

  return (
    <EntityContext value={inDialog}>
      <FormDialog
        title={title}
        subtitle={nameOf(resource, record)}
        form={form}
        // The rule above does all the checking.
        validate={() => true}
        conflict={conflict}
        mapping={mapping}
        method={method}
        dataOf={({ document }) => recordOf(document as Values)}
        onClose={onClose}
      />
    </EntityContext>
  );
}
