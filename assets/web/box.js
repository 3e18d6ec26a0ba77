// The director's side of the link: what the box last showed, and each press on its way from the finger to its fate.

import { complain, say, tell, waiting } from "./answers.js";
import { t } from "./dom.js";
import { Link, Refused, pause } from "./link.js";
import { ask, closeQuestion } from "./question.js";
import { OwnSteps } from "./steps.js";

const FIRST_PATIENCE = 1200; // so that a press whose first copy is lost can still arrive in time
const MOST_PATIENCE = 25000; // a failing card can hold up an answer for twenty seconds
const RETRY = 250;
const LOOKED_AWAY = 3000; // an answer that takes longer stays until it is dismissed
const TIMINGS = 5; // screens

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
export const refusal = (error) => new Refused(0, { error });

/**
 * An offer is a button or item as the box sent it: {label, command, seen, confirm, yes, repeats}.
 * A reply is the box's {said, opens, revision, step, undid}.
 */
export class Box extends Link {
  screen = null;
  lost = true;
  timings = []; // how far the box's clock was ahead of this page's, at the latest screens
  onTheirWay = new Set(); // a way to abort each copy of a press
  unanswered = []; // the name and command of each press whose fate is not yet known
  asked = null; // the offer whose question is open
  steps = new OwnSteps();

  hear(screen) {
    const { run, at } = screen.remote.moment;
    const earlier = run === this.screen?.remote.moment.run ? this.timings.slice(1 - TIMINGS) : [];
    this.timings = [...earlier, at - performance.now()];
    // A copy that was sent over the old connection may never be answered.
    if (this.lost) for (const copy of this.onTheirWay) copy.abort();
    this.screen = screen;
    this.lost = false;
    // This phone's own Undo may be among them.
    if (!this.unanswered.length) this.steps.review(screen);
    if (this.asked) this.checkQuestion(this.asked);
  }

  /** The box's time. Every delay makes it earlier, so a press is never taken for younger than it is. */
  now() {
    if (!this.screen) return { run: "", at: 0 };
    return { run: this.screen.remote.moment.run, at: Math.floor(Math.max(...this.timings) + performance.now()) };
  }

  /** Resolves to the reply, or to null once the director has been told why there is none. */
  press(offer) {
    return this.telling(offer.label, this.attempt(offer, (give) => give(offer)));
  }

  command(command, seen, label = t("Use this")) {
    return this.press({ label, command, seen });
  }

  telling(name, attempt) {
    return attempt.catch((error) => {
      complain(error, name);
      return null;
    });
  }

  /**
   * Every press begins here, at the tap. It shows as waiting, and its age counts from now, though `work` may
   * have more to do before it calls `give(offer)`. Throws why it was not done.
   */
  async attempt({ label, command, repeats }, work) {
    this.needLink();
    // A tap on what is already waiting only asks whether the first was felt.
    if (command && !repeats && this.unanswered.some((other) => other.command === command)) return null;
    const [press, made, endWaiting] = [{ label, command }, this.now(), waiting(label)];
    this.unanswered.push(press);
    const end = () => {
      endWaiting();
      this.unanswered = this.unanswered.filter((other) => other !== press);
    };
    try {
      return await work((offer) => this.give({ ...offer, label }, made).finally(end));
    } finally {
      end();
    }
  }

  needLink() {
    if (this.lost) throw refusal(t("Not sent: this phone has lost the box."));
  }

  async give(offer, made) {
    if (offer.confirm) return this.onceAgreed(offer);
    try {
      return await this.deliver(offer, { made, ask: true });
    } catch (error) {
      if (!error.body?.question) throw error;
      return this.onceAgreed({ ...offer, confirm: error.message, seen: error.body.seen });
    }
  }

  async onceAgreed(offer) {
    const answer = ask(offer.confirm, offer.yes || t("Yes"));
    this.asked = offer;
    const agreed = await answer;
    if (this.asked === offer) this.asked = null;
    if (agreed === null) throw refusal(t("Not done: the game changed while the question was open."));
    if (!agreed) return null;
    this.needLink();
    return this.deliver(offer, { made: this.now() });
  }

  async checkQuestion(offer) {
    if (!offer.seen) return;
    try {
      await this.json("/api/questions", { method: "POST", json: { command: offer.command, seen: offer.seen } });
    } catch (error) {
      if (error.status === 409 && this.asked === offer) closeQuestion(null);
    }
  }

  async deliver({ label, command, seen }, terms) {
    const sent = Date.now();
    const reply = await this.fate({ command, seen, id: newId(), ...terms });
    this.lastRevision = reply.revision;
    this.steps.note(label, reply);
    // After a restart the box knows that it did it, but no longer what it said.
    const restarted = terms.made.run !== this.now().run;
    if (restarted || Date.now() - sent > LOOKED_AWAY) tell(label, t("That went through. {answer}", { answer: restarted ? "" : reply.said }), "done");
    else say(reply.said || label);
    return reply;
  }

  /** Sends copies until one is answered, however long that takes. The box acts on one at most, and only in time. */
  async fate(json) {
    const read = (response) => JSON.parse(response.headers.get("Clock-Reply"));
    for (let patience = FIRST_PATIENCE; ; patience = Math.min(2 * patience, MOST_PATIENCE)) {
      const abort = new AbortController();
      this.onTheirWay.add(abort);
      try {
        return await this.request("/api/commands", { method: "POST", json, patience, abort, read });
      } catch (error) {
        // A code that has been replaced says nothing of an earlier copy. The new code can ask.
        if (error instanceof Refused && ![401, 429].includes(error.status)) throw error;
      } finally {
        this.onTheirWay.delete(abort);
      }
      do await pause(RETRY);
      while (this.lost);
    }
  }

  /** For what is no command. Resolves to the job's result, or to null once it has said what went wrong. */
  errand(job) {
    const run = async () => {
      this.needLink();
      return job();
    };
    return this.telling("", run());
  }

  upload(path, body, method = "POST") {
    return this.errand(() => {
      say(t("Sending…"));
      return this.json(path, { method, body, patience: 180000 });
    });
  }

  giveTime() {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
    return this.errand(() => this.json("/api/time", { method: "POST", json: { now: Date.now(), zone } }));
  }

  download(path) {
    return this.errand(async () => {
      const response = await this.request(path, { patience: 180000 });
      const link = document.createElement("a");
      link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
      link.href = URL.createObjectURL(await response.blob());
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
      say(t("Saved as {name}", { name: link.download }));
    });
  }
}
