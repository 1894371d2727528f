/** Values by key, in IndexedDB. localStorage would be too small for a large scene. */

let opening: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open('tenter-editor');
    request.onupgradeneeded = () => request.result.createObjectStore('values');
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opening;
}

async function transact(work: (values: IDBObjectStore) => void): Promise<void> {
  const transaction = (await open()).transaction('values', 'readwrite');
  work(transaction.objectStore('values'));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Gives what was stored. Unless `change` gives undefined, its result is stored in the same step. */
export async function update<Value>(
  key: string,
  change: (stored: Value | undefined) => Value | undefined,
): Promise<Value | undefined> {
  let stored: Value | undefined;
  await transact((values) => {
    const request = values.get(key);
    request.onsuccess = () => {
      stored = request.result;
      const value = change(stored);
      if (value !== undefined) values.put(value, key);
    };
  });
  return stored;
}

export const get = <Value>(key: string) => update<Value>(key, () => undefined);

export const put = (key: string, value: unknown): Promise<void> =>
  transact((values) => {
    values.put(value, key);
    values.transaction.commit(); // now, since the page may be about to unload
  });
