import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useRef, useState } from 'react';
import { set, useForm, type FieldErrors } from 'react-hook-form';
import type { Form } from '../../../core/form';
import type { Sides } from '../../../core/merge';
import { defaultsOf } from '../../../core/record';
import { checkSubmission, type Submission, type Validator } from '../../../core/validate';
import { sameValue, type Problems, type Values } from '../../../core/values';
import { allInOwnWords } from '../../i18n/language';
import { useEntity, useLabels } from '../entity';
import { duplicateOf, useCopyName } from '../tools/duplicate';
import { sparingCheck, toBody, toFormValues, typedRecord } from './formValues';

/** The resource's compiled schema, once it has loaded. */
export function useValidator(action?: string) {
  const { resource, loadValidator } = useEntity();
  return useQuery({
    queryKey: [resource.name, 'validator', action],
    queryFn: () => loadValidator(action),
    staleTime: Infinity,
    throwOnError: true,
  }).data;
}

/** A form's state, checked by the one function that the server uses too. */
export function useRecordForm(
  declared: Form,
  validate: Validator,
  record?: Values,
  original?: Values,
) {
  const { field: labelOf } = useLabels();
  const copyName = useCopyName(original);
  const { fields } = declared;
  const { notCopied } = useEntity().slots;
  // Nothing that loads later may change what is being typed: only `restart` moves the base.
  const [base, setBase] = useState(() =>
    record ? typedRecord(fields, record) : defaultsOf(fields),
  );
  const initial = useMemo(() => {
    const copy = original && duplicateOf(fields, typedRecord(fields, original), base, notCopied);
    return toFormValues(fields, copy ? { ...copy, ...copyName } : base);
  }, [fields, base, original, copyName, notCopied]);
  const checkOver = (over: Values) => (input: Values, excuse?: Submission['excuse']) =>
    checkSubmission(declared, validate, {
      input,
      base: over,
      labelOf,
      excuse,
      encoding: 'text',
      creating: !record,
      isEdit: Boolean(record),
      inForm: true,
    });
  function check(input: Values) {
    const over = checkOver(base);
    const checked = record ? sparingCheck(over, base, initial, input) : over(input);
    return { ...checked, problems: allInOwnWords(checked.problems) };
  }

  /** Undefined until the first Save: nobody is told off while still filling in. */
  const shown = useRef<Problems>(undefined);
  const form = useForm<Values>({
    defaultValues: initial,
    reValidateMode: 'onChange',
    shouldFocusError: false,
    resolver(values) {
      const { problems, record: after } = check(values);
      const errors: FieldErrors = {};
      for (const [path, message] of Object.entries(problems))
        set(errors, path, { type: 'check', message });
      return Object.keys(problems).length > 0
        ? { values: {}, errors }
        : { values: toBody(fields, record ?? base, after), errors: {} };
    },
  });

  // One value can mend or cause another field's problem. Only those fields are drawn again.
  useEffect(() =>
    form.subscribe({
      formState: { values: true },
      callback({ values }) {
        const before = shown.current;
        if (!before) return;
        const now = check(values).problems;
        shown.current = now;
        const changed = Object.keys({ ...before, ...now }).filter(
          (path) => before[path] !== now[path],
        );
        if (changed.length > 0) void form.trigger(changed);
      },
    }),
  );

  const [faulty, setFaulty] = useState<string[]>([]);
  const typed = () => check(form.getValues()).record;
  /** A stored record as it would come out of an untouched form. */
  function untouched(stored: Values) {
    const values = typedRecord(fields, stored);
    return checkOver(values)(toFormValues(fields, values)).record;
  }

  return {
    form,
    faulty,
    typed,
    /** What is to be merged when someone else has saved `latest`. */
    sidesWith: (latest: Values): Sides => ({
      original: untouched(base),
      theirs: untouched(latest),
      mine: typed(),
    }),
    /** Goes on from a newer record, with `values` in the inputs. */
    restart: (latest: Values, values: Values) => {
      shown.current = undefined;
      setBase(typedRecord(fields, latest));
      form.reset(toFormValues(fields, values));
    },
    isDirty: () => !sameValue(check(form.getValues()).patch, check(initial).patch),
    /** Calls `save` with the body if all is well. What stops it is then `faulty`. */
    submit: async (save: (body: Values) => Promise<Problems | undefined> | void) => {
      let problems = check(form.getValues()).problems;
      shown.current = problems;
      await form.handleSubmit(async (body) => {
        problems = (await save(body)) ?? {};
        for (const [path, message] of Object.entries(problems))
          form.setError(path, { type: 'server', message });
      })();
      setFaulty(Object.keys(problems));
    },
  };
}
