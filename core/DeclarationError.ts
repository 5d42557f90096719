/** A mistake in a resource file. Its message names the file, and is all that its author needs. */
export class DeclarationError extends Error {
  override name = 'DeclarationError';

  constructor(file: string, mistake: string) {
    super(`${file.replace(/^\.\//, '')}: ${mistake}`);
  }
}
