import JsBarcode from 'jsbarcode';

/** The blank that a scanner needs on each side, in modules. The standard asks for at least ten. */
const QUIET_ZONE = 12;

export interface Symbol128 {
  /** In modules, with both quiet zones. */
  width: number;
  bars: { x: number; width: number }[];
}

/** Undefined for text that Code 128 cannot hold. */
export function encode(text: string): Symbol128 | undefined {
  if (!/^[ -~]+$/.test(text)) return undefined;
  const target: { encodings?: { data: string }[] } = {};
  JsBarcode(target, text, { format: 'CODE128' });
  const modules = target.encodings?.map(({ data }) => data).join('') ?? '';
  return {
    width: modules.length + 2 * QUIET_ZONE,
    bars: [...modules.matchAll(/1+/g)].map(({ 0: bar, index }) => ({
      x: QUIET_ZONE + index,
      width: bar.length,
    })),
  };
}
