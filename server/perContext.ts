import type { Context } from './context';

/** Gives each server its own value, made when it is first asked for. Tests run several in one process. */
export function perContext<Value>(make: (context: Context) => Value) {
  const values = new WeakMap<Context, Value>();
  return (context: Context): Value => {
    const value = values.get(context) ?? make(context);
    values.set(context, value);
    return value;
  };
}
