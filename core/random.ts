const randomHex = (length: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 16).toString(16),
  ).join('');

/** Hexadecimal groups joined by hyphens. Not `randomUUID`, which plain-HTTP origins lack. */
export const randomGroups = (...lengths: number[]): string => lengths.map(randomHex).join('-');
