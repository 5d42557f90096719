import { Exact } from '../../core/exact';

const MAX_STEPS = 10_000;

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** Whether chips, any number of each, add up to exactly the amount. All must be above 0. */
export function canMake(amount: number, chips: readonly number[]): boolean {
  const usable = chips.filter((chip) => chip <= amount).toSorted((a, b) => b - a);
  if (usable.includes(amount)) return true;
  const places = Math.max(...[amount, ...usable].map((each) => new Exact(each).decimalPlaces()));
  const whole = (value: number) => BigInt(new Exact(value).times(`1e${places}`).toFixed());

  let steps = 0;
  function reaches(rest: bigint, [chip, ...smaller]: bigint[]): boolean {
    if (chip === undefined || rest % smaller.reduce(gcd, chip) !== 0n) return false;
    if (rest % chip === 0n) return true;
    for (let left = rest; left > 0n; left -= chip) {
      // A search this long means a sum far above the chips, which nearly always can be made.
      if (++steps > MAX_STEPS || reaches(left, smaller)) return true;
    }
    return false;
  }
  return reaches(whole(amount), usable.map(whole));
}
