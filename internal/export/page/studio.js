// What the studio needs of a browser: somewhere to keep files, and ways for them to come and go.
"use strict";

// The files are in IndexedDB, each with a stamp that changes at every write. A tab may replace only the version that it
// has seen, so it never overwrites another tab's work.
window.studioStore = (() => {
  const seen = new Map(); // stamps by name
  const news = new Map(); // records by name, or undefined for a file that has gone
  const others = new BroadcastChannel("tickcade-studio");
  let database;

  const transact = (mode, work) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction("files", mode, { durability: "strict" });
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      work(transaction.objectStore("files"));
    });

  others.onmessage = ({ data: name }) =>
    database && transact("readonly", (files) => (files.get(name).onsuccess = ({ target }) => news.set(name, target.result)));

  return {
    async open() {
      database = await new Promise((resolve, reject) => {
        const request = indexedDB.open("tickcade-studio", 1);
        request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "name" });
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
      await transact("readonly", (files) => {
        files.getAll().onsuccess = ({ target }) => target.result.forEach((record) => news.set(record.name, record));
      });
    },

    // Returns [name, data] for each file that has changed since the last call, with no data for one that has gone.
    news() {
      const taken = [...news].map(([name, record]) => (seen.set(name, record?.stamp), [name, record?.data]));
      news.clear();
      return taken;
    },

    // Writes a file, or removes it if there is no data.
    async write(name, data) {
      const stamp = data ? `${Date.now()} ${Math.random()}` : undefined;
      let stale = false;
      await transact("readwrite", (files) => {
        files.get(name).onsuccess = ({ target: { result: stored } }) => {
          if ((stale = stored && stored.stamp !== seen.get(name))) news.set(name, stored);
          else if (data) files.put({ name, data, stamp });
          else files.delete(name);
        };
      });
      if (stale) throw new DOMException("", "StaleError");
      seen.set(name, stamp);
      news.delete(name);
      others.postMessage(name);
    },

    // Asks the browser not to clear the games when it is short of room.
    persist: () => void navigator.storage?.persist?.(),
  };
})();

window.studioPage = (() => {
  const page = {
    // The studio takes the files that were dropped or chosen from here, and keeps `unsaved` up to date.
    dropped: [],
    unsaved: false,

    choose() {
      const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
      input.onchange = () => page.dropped.push(...input.files);
      input.click();
    },

    download(name, data) {
      const href = URL.createObjectURL(new Blob([data], { type: "application/zip" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    },

    async fetch(name) {
      const response = await fetch(name, { cache: "no-cache" });
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return response.arrayBuffer();
    },
  };

  addEventListener("dragover", (event) => event.preventDefault());
  // Ebitengine hears no drops, so that chosen files and dropped ones come the same way.
  const onDrop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    page.dropped.push(...event.dataTransfer.files);
  };
  addEventListener("drop", onDrop, true);
  addEventListener("beforeunload", (event) => page.unsaved && event.preventDefault());
  return page;
})();
