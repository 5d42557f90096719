/** The table that a file or a sheet of an operator's export is for: `101 Riga Roulette`. */
export function tableIdIn(name: string): number | undefined {
  const [digits] = /^\d{1,15}(?=$|[ _]|\.csv$)/i.exec(name) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

export const isWholeExport = (sheetNames: string[]): boolean =>
  sheetNames.every((name) => tableIdIn(name) !== undefined);
