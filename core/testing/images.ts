/** The header of a PNG, which is all that is read of one, padded to a size. */
export function png(width: number, height: number, bytes = 64) {
  const image = new Uint8Array(bytes);
  image.set([0x89, ...new TextEncoder().encode('PNG\r\n\x1a\n\0\0\0\rIHDR')]);
  new DataView(image.buffer).setUint32(16, width);
  new DataView(image.buffer).setUint32(20, height);
  return image;
}

export const svg = (inner = '', attributes = 'width="200" height="100"') =>
  new TextEncoder().encode(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${inner}</svg>`);
