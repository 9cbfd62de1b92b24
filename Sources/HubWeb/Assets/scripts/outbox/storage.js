/** @import { Change } from "./outbox.js" */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @template Result @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Result} work @returns {Promise<Result>} */
async function transact(mode, work) {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("creativityhub", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("outbox", { keyPath: "key" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  try {
    const transaction = (await database).transaction("outbox", mode, { durability: "strict" });
    const result = work(transaction.objectStore("outbox"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } catch (error) {
    // iOS closes the connection of an app in the background, so the next use opens it anew.
    database = undefined;
    throw error;
  }
}

/** @returns {Promise<Change[]>} */
export async function loadChanges() {
  return (await transact("readonly", (store) => store.getAll())).result;
}

/** Stores some changes and removes others, in one step. @param {Change[]} saved @param {string[]} removedKeys */
export function storeChanges(saved, removedKeys) {
  return transact("readwrite", (store) => {
    for (const key of removedKeys) store.delete(key);
    for (const change of saved) store.put(change);
  });
}
