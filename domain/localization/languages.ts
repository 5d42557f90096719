/** The source of every translation, and what a deployed file falls back to. */
export const ENGLISH = 'en';

export const LANGUAGE_CODE = /^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$/;

export const isLockedCode = (code: unknown): boolean => code === ENGLISH;
