import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';

/**
 * What Excel writes for a formula that failed, in each language's spelling. They are listed, since
 * a translation such as `#JACKPOT!` has the same shape.
 */
const NAMES = [
  'NAME VALUE REF NUM NULL SPILL CALC FIELD BLOCKED CONNECT BUSY UNKNOWN ERROR GETTING_DATA',
  'NOMBRE VALOR NULO DESBORDAMIENTO NOME NÚM NOM VALEUR NUL EPARS PROPAGATION VALORE RIF',
  'ИМЯ ЗНАЧ ССЫЛКА ЧИСЛО ПУСТО ПЕРЕНОС ВЫЧИСЛ スピル',
  'WERT BEZUG ZAHL NV ÜBERLAUF KALK NAAM WAARDE VERW GETAL LEEG NAZWA ARG ADR LICZBA ZERO',
  'NAVN VÆRDI VERDI REFERENCE NAMN VÄRDEFEL REFERENS OGILTIGT SAKNAS',
  'NIMI ARVO VIITTAUS LUKU TYHJÄ PUUTTUU AD DEĞER BAŞV SAYI BOŞ',
].flatMap((names) => names.split(' '));

const ERROR_VALUE = new RegExp(
  [
    `#[¡¿]?(?:${NAMES.join('|')})[!?]`,
    // Not available, and division by zero.
    String.raw`#(?:N/[ABD]|Н/Д|I/T|NV|YOK|GETTING_DATA|¡?\p{Lu}+/0)!?`,
    // A value too wide for its column, and LibreOffice's codes.
    String.raw`#{5,}|(?:Err|Error|Fehler|Ошибка|エラー) ?: ?5\d\d`,
  ]
    .map((form) => `^(?:${form})$`)
    .join('|'),
  'u',
);

export const isErrorValue = (cell = ''): boolean => ERROR_VALUE.test(cell.trim());

export const AN_ERROR_VALUE = fileFault('cell.errorValue');

/** Why a row with these cells cannot be used, if a formula failed in one of them. */
export function errorValueIn(cells: (string | undefined)[]): Fault | undefined {
  const found = cells.find(isErrorValue);
  return found ? fileFault('cell.failedFormula', { value: found.trim().slice(0, 20) }) : undefined;
}
