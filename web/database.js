// The browser's own storage, with promises.

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Runs `work` as one transaction, and resolves once all of it is stored. It rejects if storage is blocked or full.
 * The database is opened afresh each time, since a browser closes it when its data is cleared.
 * @template Result
 * @param {string} name
 * @param {string[]} stores All that the database has. They are made at its first use, so other stores need another name.
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => Result | Promise<Result>} work It may wait only for `result`.
 */
export async function transact(name, stores, mode, work) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => {
    for (const store of stores) opening.result.createObjectStore(store);
  };
  const database = await result(opening);
  try {
    const transaction = database.transaction(stores, mode);
    const stored = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = (async () => work(...stores.map((store) => transaction.objectStore(store))))();
    // Half of the work must not be stored.
    working.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([working, stored]))[0];
  } finally {
    database.close();
  }
}
