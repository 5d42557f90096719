export const HELP_PATH = '/localization/help-and-tournaments';

export const HELP_TYPES = { help: 'Help', tournaments: 'Tournaments' };

/** A folder's name is a segment of an address. */
export const FOLDER_NAME = /^[A-Za-z0-9][A-Za-z0-9_-]*$/;
