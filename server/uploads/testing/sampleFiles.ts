export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export const svg = (inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">${inside}</svg>`;

/** `files_0`, `files_1`… from contents by name. */
export const fileParts = (files) =>
  Object.fromEntries(
    Object.entries<string>(files).map(([name, content], index) => [
      `files_${index}`,
      new File([content], name),
    ]),
  );
