// Fetches the player and the game, and starts the one with the other.
"use strict";

(async () => {
  const [cover, progress, message] = ["cover", "progress", "message"].map((id) => document.getElementById(id));
  // The studio's page loads another program with this script.
  const { program = "player.wasm", files = "game.zip", noun = "game" } = document.currentScript.dataset;
  let failed = false;

  // The page speaks the first of the browser's languages that the game has, or else the game's own.
  const languages = JSON.parse(document.getElementById("words")?.textContent ?? "null") ?? [];
  const base = (code) => code.toLowerCase().split("-")[0];
  const serving = (wanted) =>
    languages.find(({ code }) => code === wanted.toLowerCase()) ?? languages.find(({ code }) => base(code) === base(wanted));
  const language = navigator.languages.map(serving).find(Boolean) ?? languages[0];
  const words = new Map(Object.entries(language?.words ?? {}));
  const say = (text) => words.get(text) ?? text;
  if (language) {
    document.documentElement.lang = language.code;
    progress.setAttribute("aria-label", say("Loading"));
    for (const element of document.querySelectorAll("title, h1, #message")) element.textContent = say(element.textContent);
  }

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
      message.textContent = reason.replace(/^(The|This) game/, `$1 ${noun}`);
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

  // Returns why this browser cannot play the game, if it cannot.
  function obstacle() {
    if (location.protocol === "file:") {
      return "A browser will not play this from a file. Put the folder on a web server, or export it again with --serve.";
    }
    if (!window.WebAssembly) return "This game needs WebAssembly, which this browser lacks or has turned off.";
    const graphics = document.createElement("canvas").getContext("webgl2");
    if (!graphics) return "This game needs WebGL 2, which this browser lacks or has turned off.";
    graphics.getExtension("WEBGL_lose_context")?.loseContext();
  }

  // The player asks for pads on every frame. A frame's policy can make that throw, and plain http can take it away.
  function allowForNoPads() {
    try {
      navigator.getGamepads();
    } catch {
      navigator.getGamepads = () => [];
    }
  }

  async function run(go, instance) {
    const stop = (cause) => tickcade.fail(`${say("The game has stopped because of a fault. Reload the page to play again.")}\n${cause}`);
    // Go writes its last words to a file, which wasm_exec.js makes the console.
    let written = "";
    const write = fs.writeSync;
    fs.writeSync = (file, bytes) => {
      written = (written + new TextDecoder().decode(bytes)).slice(-100000);
      return write.call(fs, file, bytes);
    };
    // An exception that passes through the player leaves it dead, but never ends go.run.
    addEventListener("error", ({ error }) => !go.exited && /wasm/.test(error?.stack) && stop(error));
    await go.run(instance).catch(stop);
    stop(written.match(/^(panic|fatal error): .*/m)?.[0] ?? "");
  }

  const reason = obstacle();
  if (reason) return tickcade.fail(say(reason));
  allowForNoPads();
  try {
    // Not instantiateStreaming, which refuses a server that gives the wrong type.
    const go = new Go();
    const [{ instance }, game] = await Promise.all([
      download(program).then((player) => WebAssembly.instantiate(player, go.importObject)),
      download(files),
    ]);
    tickcade.game = new Uint8Array(game);
    await run(go, instance);
  } catch (error) {
    tickcade.fail(`${say("The game could not be loaded. Reload the page to try again.")}\n${error.message}`);
  }
})();
