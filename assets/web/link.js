// The connection to the box: requests, and a stream of screens that mends itself.

import { t } from "./dom.js";

const SILENCE = 3500; // the box speaks every second, so this much silence means that it is lost
const RETRY = 1000;
const CROWDED_RETRY = 10000;

/** The box said no, with a sentence. Any other error means that it did not answer. */
export class Refused extends Error {
  constructor(status, body) {
    super(body.error || t("The box could not do that."));
    this.status = status;
    this.stale = Boolean(body.stale);
  }
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Link {
  constructor(code) {
    this.code = code;
  }

  async request(path, { method = "GET", json, body, patience = 5000, abort = new AbortController() } = {}) {
    const headers = { Authorization: `Bearer ${encodeURIComponent(this.code)}` };
    if (json) headers["Content-Type"] = "application/json";
    const timer = setTimeout(() => abort.abort(), patience);
    try {
      const response = await fetch(path, { method, headers, body: json ? JSON.stringify(json) : body, signal: abort.signal });
      if (!response.ok) throw new Refused(response.status, await response.json().catch(() => ({})));
      return response;
    } finally {
      clearTimeout(timer);
    }
  }

  async json(path, options) {
    return (await this.request(path, options)).json();
  }

  /** Calls `show` with each screen and `lost` whenever they stop. Resolves to true if the code stops working. */
  async follow(show, lost) {
    let heard = Date.now();
    const check = () => {
      if (Date.now() - heard > SILENCE) this.stream.abort();
    };
    // Timers stop while a phone sleeps, so the time is also looked at as soon as it wakes.
    const watchdog = setInterval(check, 250);
    document.addEventListener("visibilitychange", check);
    while (!this.stopped) {
      this.stream = new AbortController();
      heard = Date.now();
      try {
        const response = await this.request("/api/screens", { abort: this.stream });
        for await (const screen of events(response)) {
          heard = Date.now();
          show(screen);
        }
        lost("");
      } catch (error) {
        if (error.status === 401 || this.stopped) break;
        lost(error instanceof Refused ? error.message : "");
        if (error.status === 429) await pause(CROWDED_RETRY);
      }
      await pause(RETRY * (0.5 + Math.random()));
    }
    clearInterval(watchdog);
    document.removeEventListener("visibilitychange", check);
    return !this.stopped;
  }

  stop() {
    this.stopped = true;
    this.stream.abort();
  }
}

// EventSource cannot send a header, and a code does not belong in an address.
async function* events(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const whole = (text + decoder.decode(part.value, { stream: true })).split("\n\n");
    text = whole.pop();
    if (whole.length) yield JSON.parse(whole.pop().slice("data: ".length));
  }
}

export function showLost(isLost, reason = "") {
  document.body.classList.toggle("lost", isLost);
  const words = isLost ? reason || t("Lost the box. Trying again…") : "";
  const bar = document.getElementById("lost");
  if (bar.textContent !== words) bar.textContent = words;
}
