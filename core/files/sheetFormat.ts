/** What an export can be saved as. Each is also its file's extension. */
export const SHEET_FORMATS = ['csv', 'xlsx'] as const;

export type SheetFormat = (typeof SHEET_FORMATS)[number];
