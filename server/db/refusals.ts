type Answer = [status: number, message: string];

const DUPLICATE: Answer = [409, 'Another record already has one of these values'];
const REFERENCE: Answer = [409, 'This would break a link between records. Nothing was saved.'];

/**
 * What the databases refuse although a plan let it pass, by their error codes. That happens when the
 * data has a rule that no declaration states, or when text outgrows an index.
 */
export const DATABASE_REFUSALS: Partial<Record<string, Answer>> = {
  SQLITE_CONSTRAINT_UNIQUE: DUPLICATE,
  SQLITE_CONSTRAINT_FOREIGNKEY: REFERENCE,
  23505: DUPLICATE,
  23503: REFERENCE,
  54000: [400, 'One of the values is too long to be stored'],
};
