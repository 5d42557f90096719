export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const [amount, unit] = bytes < 1024 ** 2 ? [bytes / 1024, 'KB'] : [bytes / 1024 ** 2, 'MB'];
  // Rounded up, so that a size just over a limit never reads as the limit.
  return `${Math.ceil(amount * 10) / 10} ${unit}`;
}
