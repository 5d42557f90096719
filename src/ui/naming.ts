/** A failure with the name of what failed, unless its cause already says it. */
export const naming = (name: string, cause: string) =>
  cause.includes(name.replace(/^https?:\/\/|\/$/g, '')) ? cause : `${name}: ${cause}`;
