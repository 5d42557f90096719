export const NOTES = 'handover-notes';

export const MAX_NOTE_LENGTH = 4000;

export interface HandoverNote {
  id: number;
  text: string;
  author: string;
  writtenAt: string;
  /** Those that its author was narrowed to. With neither, it is the house's. */
  tableIds: number[] | null;
  operatorIds: number[] | null;
}

/** `GET /overview/handover`. */
export interface Handover {
  /** The latest note of those who have the same tables and operators as the caller. */
  note: HandoverNote | null;
  /** The latest of each other group that the caller may read, if it is recent. Newest first. */
  others: HandoverNote[];
  /** A count that the caller may not see is left out. */
  open: { alarms?: number; flags?: number; requests?: number };
}
