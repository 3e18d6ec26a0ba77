// The director's side of the link: what the box last showed, and changes sent to it one at a time.

import { complain, say } from "./answers.js";
import { t } from "./dom.js";
import { Link, Refused, pause } from "./link.js";

const TRY_FOR = 6000; // a press that is older than this must not surprise the room
const PATIENCE = 12000; // a slow card can take ten seconds to save

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Box extends Link {
  screen = null;
  lost = true;
  queue = Promise.resolve();
  own = new Map(); // from a revision to the one that this phone's own command made of it

  /** Runs a job after those before it. Resolves to its result, or to null once it has said what went wrong. */
  inTurn(job) {
    const pressed = Date.now();
    const wasLost = this.lost;
    this.queue = this.queue
      .then(() => {
        if (wasLost || Date.now() - pressed > PATIENCE) throw new Refused(0, { error: t("Not sent: this phone has lost the box.") });
        return job();
      })
      .catch((error) => {
        complain(error);
        return null;
      });
    return this.queue;
  }

  /** With a revision, the box refuses the command if anybody else has changed the game since. */
  command(line, revision) {
    return this.inTurn(() => this.send(line, revision));
  }

  /**
   * Changes one value, unless somebody else has changed it. `read` fetches a fresh copy of what is on show,
   * with its revision. `decide` returns the command that suits that copy, or nothing if the value has moved.
   * It is also told whether every change since the revision `seen` was this phone's own.
   */
  edit(read, decide, seen) {
    return this.inTurn(async () => {
      for (let tries = 3; ; tries--) {
        const fresh = await read();
        const line = decide(fresh, this.afterOwnChanges(seen) === fresh.revision);
        if (!line) throw new Refused(409, { error: t("Not saved: someone else has just changed this. Here is their version.") });
        try {
          return await this.send(line, fresh.revision);
        } catch (error) {
          if (!error.stale || !tries) throw error;
        }
      }
    });
  }

  afterOwnChanges(seen) {
    let revision = seen;
    while (this.own.has(revision)) revision = this.own.get(revision);
    return revision;
  }

  async send(line, seen) {
    const revision = this.afterOwnChanges(seen);
    const response = await this.persist({ command: line, id: newId(), revision });
    const reply = JSON.parse(response.headers.get("Clock-Reply"));
    if (revision !== undefined && reply.revision > revision) this.own.set(revision, reply.revision);
    this.lastRevision = reply.revision;
    say(reply.said);
    return reply;
  }

  /** Sends again when no answer comes. The id stays the same, so the box acts once. */
  async persist(json) {
    const giveUp = Date.now() + TRY_FOR;
    for (;;) {
      try {
        return await this.request("/api/commands", { method: "POST", json, patience: PATIENCE });
      } catch (error) {
        if (error instanceof Refused) throw error;
        await pause(400);
        if (Date.now() > giveUp) throw error;
      }
    }
  }

  upload(path, body, method = "POST") {
    return this.inTurn(() => {
      say(t("Sending…"));
      return this.json(path, { method, body, patience: 180000 });
    });
  }

  giveTime() {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
    return this.inTurn(() => this.json("/api/time", { method: "POST", json: { now: Date.now(), zone } }));
  }

  download(path) {
    return this.inTurn(async () => {
      const response = await this.request(path, { patience: 30000 });
      const link = document.createElement("a");
      link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
      link.href = URL.createObjectURL(await response.blob());
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
      say(t("Saved as {name}", { name: link.download }));
    });
  }
}
