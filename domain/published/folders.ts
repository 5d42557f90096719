/** The top folders that the Files page writes to. Other screens publish to folders of their own. */
export const FILE_TYPES = [
  'images',
  'documents',
  'sounds',
  'videos',
  'fonts',
  'default-poster-config',
] as const;

export const POSTER_PLACE = {
  type: 'default-poster-config',
  directory: 'default-posters',
} as const;

export const POSTER_FOLDER = `${POSTER_PLACE.type}/${POSTER_PLACE.directory}`;

export const isUploadedByStaff = (path: string): boolean =>
  FILE_TYPES.some((type) => path.startsWith(`${type}/`));

export const joinPath = (...parts: (string | undefined)[]): string =>
  parts.filter(Boolean).join('/');

export interface PublishedFile {
  id: string | number;
  name: string;
  /** Under the address of uploads. */
  path: string;
  date: string;
  size?: number;
  version?: number;
}

/** `GET /files` answers a list of these. */
export interface Folder {
  name: string;
  path: string;
  subFolders: Folder[];
  files: PublishedFile[];
}
