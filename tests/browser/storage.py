"""Reads and writes a page's IndexedDB, laid out as in web/src/storage/saveStore.ts."""

# Scripts that make a page's storage fail.
OFF = """IDBFactory.prototype.open = () => {
  throw new DOMException("Denied", "SecurityError");
}"""
FULL = """IDBObjectStore.prototype.put = () => {
  throw new DOMException("Full", "QuotaExceededError");
}"""

_MOST_LOOKS = 5000

_IN_STORE = """async ({ key, entries }) => {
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
  if (key) store.delete(IDBKeyRange.bound(`${key} 2`, `${key} 3`));
  for (const [name, value] of Object.entries(entries)) store.put(value, name);
  const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
  await committed;
  database.close();
  return Object.fromEntries(names.map((name, place) => [name, values[place]]));
}"""


def entries(page):
    """All that is stored, by key."""
    return put(page, {})


def past_games(page, game, count):
    """The stored past games, once there are that many. Each is stored after its result shows."""
    for _ in range(_MOST_LOOKS):
        if len(past := entries(page).get(f"{game} past", [])) == count:
            return past
    raise AssertionError(f"There are {len(past)} past games, and not {count}.")


def put(page, entries):
    """Stores these values under these keys, just as they are. Returns all that is stored."""
    return page.evaluate(_IN_STORE, {"key": None, "entries": entries})


def write(page, key, *, profile=None, record=None, index=None, records=None):
    """Replaces a game's saves. With no index, `record` goes in format 1's slot, to be upgraded."""
    if index is None:
        new = {key: {"stamp": 1, "record": record, "profile": profile}}
    else:
        header = {"stamp": 1, "index": index, "profile": profile, "upgraded": 0}
        new = {f"{key} 2": header} | {f"{key} 2 {id}": each for id, each in records.items()}
    page.evaluate(_IN_STORE, {"key": key, "entries": new})


def read(page, key):
    """What the page has stored of a game, as `write` and `Browser` take it, or None."""
    stored, prefix = entries(page), f"{key} 2 "
    if (header := stored.get(f"{key} 2")) is None:
        return None
    records = {
        name.removeprefix(prefix): stored[name] for name in stored if name.startswith(prefix)
    }
    return {
        "profile": header["profile"],
        "record": records[header["index"]["open"]],
        "index": header["index"],
        "records": records,
    }
