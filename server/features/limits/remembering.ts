/** Runs `work` once for each distinct list of parts. Objects are told apart by identity. */
export function remembering<Result>() {
  const numbers = new Map<unknown, number>();
  const numberOf = (part: unknown) => numbers.get(part) ?? numbers.set(part, numbers.size).size - 1;
  const results = new Map<string, Result>();
  return (parts: unknown[], work: () => Result): Result => {
    const key = parts.map(numberOf).join();
    if (!results.has(key)) results.set(key, work());
    return results.get(key) as Result;
  };
}
