/** Such as a full disk or a locked file. It goes by the name, so that asking loads no SQLite. */
export function isStoreError(error: unknown): boolean {
  return error instanceof Error && error.name === 'SqliteError';
}
