// Python's named texts, kept in IndexedDB. It settles races between tabs as a server's database
// does: a write is whole, and fails if anything has changed since this tab last read.

const NAME = `zerotable ${new URL("..", import.meta.url).pathname}`;
const TEXTS = "texts";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const overtaken = () => new DOMException("Another tab wrote first.", "Overtaken");

/** A key is a name and a stamp, new at each write, so the keys alone say what has changed.
 * @param {IDBObjectStore} store */
const stampsIn = async (store) =>
  new Map(/** @type {[string, string][]} */ (await answer(store.getAllKeys())));

export class TextStorage {
  /** Python reads and writes this. @type {Map<string, string>} */
  texts = new Map();
  /** Called when another tab has written. */
  onnews = () => {};
  /** @type {Map<string, {stamp: string, text: string}>} */
  #stored = new Map();
  #tabs = new BroadcastChannel(NAME);
  #database = /** @type {IDBDatabase} */ ({});

  async open() {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TEXTS);
    this.#database = await answer(opening);
    this.#database.onversionchange = () => this.#database.close();
    this.#tabs.onmessage = () => this.onnews();
    await this.catchUp(() => {});
  }

  /** Read what other tabs have written. @param {() => void} changed Called before Python next runs. */
  async catchUp(changed) {
    const store = this.#database.transaction(TEXTS).objectStore(TEXTS);
    const stamps = await stampsIn(store);
    const names = this.#outdated(stamps);
    if (!names.length) return;
    const texts = await Promise.all(
      names.map((name) => stamps.has(name) && answer(store.get([name, stamps.get(name) ?? ""]))),
    );
    if (this.#unstored().length) throw overtaken();
    for (const [place, name] of names.entries()) {
      if (texts[place] === false) this.texts.delete(name);
      else this.texts.set(name, texts[place]);
      this.#note(name, stamps.get(name) ?? "", this.texts.get(name));
    }
    changed();
  }

  /** All that Python has written so far, or none of it. */
  async store() {
    const changes = new Map(this.#unstored().map((name) => [name, this.texts.get(name)]));
    if (!changes.size) return;
    const writing = this.#database.transaction(TEXTS, "readwrite", { durability: "strict" });
    const [store, stamp] = [writing.objectStore(TEXTS), crypto.randomUUID()];
    if (this.#outdated(await stampsIn(store)).length) throw overtaken();
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error ?? overtaken());
      try {
        for (const [name, text] of changes) {
          store.delete([name, this.#stored.get(name)?.stamp ?? ""]);
          if (text !== undefined) store.put(text, [name, stamp]);
        }
      } catch (error) {
        reject(error);
        writing.abort();
      }
    });
    for (const [name, text] of changes) this.#note(name, stamp, text);
    this.#tabs.postMessage(null);
  }

  /** @param {string} name @param {string} stamp @param {string | undefined} text */
  #note(name, stamp, text) {
    if (text === undefined) this.#stored.delete(name);
    else this.#stored.set(name, { stamp, text });
  }

  #unstored() {
    return this.#differing(this.texts, "text");
  }

  /** @param {Map<string, string>} stamps */
  #outdated(stamps) {
    return this.#differing(stamps, "stamp");
  }

  /** @param {Map<string, string>} now @param {"text" | "stamp"} part */
  #differing(now, part) {
    const names = new Set([...now.keys(), ...this.#stored.keys()]);
    return [...names].filter((name) => now.get(name) !== this.#stored.get(name)?.[part]);
  }
}
