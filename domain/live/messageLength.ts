export const MIN_MESSAGE_LENGTH = 2;
export const MAX_MESSAGE_LENGTH = 1000;

/** Room for the longest emoji. Without a bound, one letter could carry any number of accents. */
const MAX_UNITS_PER_CHARACTER = 16;
export const MAX_MESSAGE_UNITS = MAX_MESSAGE_LENGTH * MAX_UNITS_PER_CHARACTER;

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

/** Counts characters as a reader does. One letter is a slip of the hand, but one emoji is an answer. */
export function fitsLength(typed: string, max: number): boolean {
  const text = typed.trim();
  if (text.length > max * MAX_UNITS_PER_CHARACTER) return false;
  const { length } = [...new Intl.Segmenter().segment(text)];
  return length <= max && (length >= MIN_MESSAGE_LENGTH || EMOJI.test(text));
}
