/** Changes local storage as another tab would. Undefined removes the entry. */
export function writeFromOtherTab(name: string, value: unknown): void {
  const key = `pitboss.${name}`;
  if (value === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, JSON.stringify(value));
  window.dispatchEvent(new StorageEvent('storage', { key }));
}
