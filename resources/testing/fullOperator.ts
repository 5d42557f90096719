import operators from '../operators.resource';

function valueOf(field, index) {
  const { kind, schema, children, path } = field;
  if (kind === 'section')
    return Object.fromEntries(children.map((child, at) => [child.name, valueOf(child, at)]));
  if (kind === 'choice') return schema.enum.at(-1);
  if (kind === 'list')
    return field.reference ? [102, 101] : schema.items.enum.slice(0, 3).toReversed();
  if (kind === 'rows')
    return [
      { tableId: 0, type: 'alg' },
      { tableId: 101, type: 'alg2' },
    ];
  if (kind === 'json') return { 101: 5, 102: 0 };
  if (kind === 'boolean') return index % 2 === 0;
  return kind === 'integer' ? index : `${path} "ü" & 007`;
}

/** An operator with a value in every field that can be sent. It needs tables 101 and 102, and partner 1. */
export function fullOperator() {
  const fields = operators.fields.filter(({ readOnly, upload }) => !readOnly && !upload);
  return {
    ...Object.fromEntries(fields.map((field, index) => [field.name, valueOf(field, index)])),
    partnerGroupId: 1,
    apiVersion: '1.*',
    public: 'public_key-1',
  };
}
