interface Branch<Result> {
  next?: Map<unknown, Branch<Result>>;
  found?: [Result];
}

/** Runs `work` once for each distinct list of parts. Objects are told apart by identity. */
export function remembering<Result>() {
  const root: Branch<Result> = {};
  return (parts: unknown[], work: () => Result): Result => {
    let branch = root;
    for (const part of parts) {
      const next = (branch.next ??= new Map<unknown, Branch<Result>>());
      const known = next.get(part);
      branch = known ?? {};
      if (!known) next.set(part, branch);
    }
    return (branch.found ??= [work()])[0];
  };
}
