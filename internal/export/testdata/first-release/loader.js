// Fetches the player and the game, and starts the one with the other.
"use strict";

(async () => {
  const [cover, progress, message] = ["cover", "progress", "message"].map((id) => document.getElementById(id));
  let failed = false;

  // The player takes `game` from here, calls these two, and adds `trace`.
  const tickcade = (window.tickcade = {
    showing(title) {
      document.title = title;
      cover.hidden = true;
    },
    fail(reason) {
      if (failed) return;
      failed = true;
      console.error(reason);
      message.textContent = reason;
      progress.hidden = true;
      cover.hidden = false;
    },
  });

  // The bar's length is written in the page. Content-Length may be missing, or count compressed bytes.
  async function download(name) {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      progress.value += next.value.length;
    }
    return new Blob(chunks).arrayBuffer();
  }

  if (location.protocol === "file:") {
    tickcade.fail("A browser will not play this from a file. Put the folder on a web server, or export it again with --serve.");
    return;
  }
  try {
    // Not instantiateStreaming, which refuses a server that gives the wrong type.
    const go = new Go();
    const [{ instance }, game] = await Promise.all([
      download("player.wasm").then((player) => WebAssembly.instantiate(player, go.importObject)),
      download("game.zip"),
    ]);
    tickcade.game = new Uint8Array(game);
    await go.run(instance);
    tickcade.fail("The game has stopped. It needs WebGL 2; if the browser has that, reload the page.");
  } catch (error) {
    tickcade.fail(`The game could not be loaded. Reload the page to try again.\n${error.message}`);
  }
})();
