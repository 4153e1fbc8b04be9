"""Reads and writes a page's IndexedDB, laid out as in web/src/storage/saveStore.ts."""

# Scripts that make a page's storage fail.
OFF = """IDBFactory.prototype.open = () => {
  throw new DOMException("Denied", "SecurityError");
}"""
FULL = """IDBObjectStore.prototype.put = () => {
  throw new DOMException("Full", "QuotaExceededError");
}"""
CLOSABLE = """{
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...rest) {
    window.closeDatabase = () => this.close();
    return transaction.apply(this, rest);
  };
}"""
"""`closeDatabase()` then closes the connection that was last used, as Safari may."""

_IN_STORE = """async (argument) => {
  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const opening = indexedDB.open("parlour", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("games");
  const database = await result(opening);
  const transaction = database.transaction("games", "readwrite");
  const committed = new Promise((resolve) => { transaction.oncomplete = resolve });
  const store = transaction.objectStore("games");
  const value = await result(%s);
  await committed;
  database.close();
  return value;
}"""


def write(page, game, slot):
    page.evaluate(
        _IN_STORE % "store.put(argument.slot, argument.game)", {"game": game, "slot": slot}
    )


def read(page, game):
    """The game's slot, with its stamp, record and profile, or None."""
    return page.evaluate(_IN_STORE % "store.get(argument)", game)


def keys(page):
    return page.evaluate(_IN_STORE % "store.getAllKeys()")
