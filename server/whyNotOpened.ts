const NOT_A_FOLDER = 'that is not a folder. Check PITBOSS_DATA_DIR.';
const NOT_WRITABLE = 'this user cannot write there. Check PITBOSS_DATA_DIR and its owner.';
const DAMAGED =
  'pitboss.sqlite is damaged, or pitboss-activity.sqlite is, or one of them is not a database. Restore a backup.';

/** PostgreSQL's insufficient_privilege. */
export const NO_PRIVILEGE = '42501';

const BY_CODE: Partial<Record<string, string>> = {
  EEXIST: NOT_A_FOLDER,
  ENOTDIR: NOT_A_FOLDER,
  EACCES: NOT_WRITABLE,
  EROFS: NOT_WRITABLE,
  SQLITE_CANTOPEN: NOT_WRITABLE,
  SQLITE_READONLY: NOT_WRITABLE,
  SQLITE_READONLY_DIRECTORY: NOT_WRITABLE,
  SQLITE_NOTADB: DAMAGED,
  SQLITE_CORRUPT: DAMAGED,
  ECONNREFUSED: 'nothing listens at its host and port. Is PostgreSQL running?',
  [NO_PRIVILEGE]: 'the user in DATABASE_URL must own the database and its tables.',
};

/** Node's words for a certificate whose authority it does not know, as a managed database's is. */
const UNKNOWN_AUTHORITY = /self.signed certificate|unable to (get|verify) .*certificate/;
const NAME_AUTHORITY =
  "Download the certificate of its provider's authority, and add sslrootcert=/path/to/that.pem to DATABASE_URL.";

/** One line for the person who starts the server, about a database that did not open. */
export function whyNotOpened(error: unknown): string {
  const { code, message } = error as { code?: string; message?: string };
  if (UNKNOWN_AUTHORITY.test(message ?? '')) return `${message}. ${NAME_AUTHORITY}`;
  return BY_CODE[code ?? ''] ?? (message?.split('\n')[0] || code) ?? String(error);
}
