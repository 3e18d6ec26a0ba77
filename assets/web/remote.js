// The director's remote: the door that asks for the edit code, then the clock with its buttons.

import { forgetAnswers } from "./answers.js";
import { Box } from "./box.js";
import { byId, h, patch, t } from "./dom.js";
import { drawFace } from "./face.js";
import { importView, preview } from "./imports.js";
import { Link, Refused, showLost } from "./link.js";
import { PageView } from "./pages.js";
import { closeQuestion } from "./question.js";
import { Rows } from "./rows.js";
import { StructureView } from "./structure.js";
import { guardTaps, repeating } from "./taps.js";
import { Trail } from "./trail.js";
import { filesView, phonesView, pictureView, shareView, soundView } from "./uploads.js";

const KEPT_AS = "clubclock-edit-code";
const REFRESH_EVERY = 5; // screens: some pages show times

const ENDINGS = {
  replaced: t("The edit code has been replaced. Enter the new one."),
  cleared: t("The codes have been cleared. To use a phone again, create codes on the TV, under Menu, then Phones."),
  erased: t("Everything on the box has been erased. To use a phone again, create codes on the TV, under Menu, then Phones."),
};

// A private window may have no storage. The code then lasts as long as the page.
function keep(code) {
  try {
    if (code === "") localStorage.removeItem(KEPT_AS);
    else if (code) localStorage.setItem(KEPT_AS, code);
    return localStorage.getItem(KEPT_AS);
  } catch {
    return null;
  }
}

function askForCode(reason = "") {
  byId("remote").hidden = true;
  byId("door").hidden = false;
  byId("turned-away").textContent = reason;
  byId("door").onsubmit = async (event) => {
    event.preventDefault();
    const code = byId("code").value.trim();
    try {
      await new Link(code).request("/api/remotes", { method: "POST", patience: 8000 });
    } catch (error) {
      byId("turned-away").textContent = error instanceof Refused ? error.message : t("The box did not answer. Is this phone on its network?");
      return;
    }
    byId("code").value = "";
    keep(code);
    remote.connect(code);
  };
}

/** There is one for the life of the page, so a press outlasts a change of code and its fate is still told. */
class Remote {
  screens = 0;
  box = new Box("");
  trail = new Trail((address) => this.viewAt(address));
  rows = {};

  constructor() {
    byId("menu").onclick = () => this.trail.open("menu");
    byId("back").onclick = () => this.trail.back();
    byId("glance").onclick = () => this.trail.close();
    onhashchange = () => this.box.screen && this.openSharedLink();
  }

  /** An address that starts with @ is the phone's own. A few of the box's pages have a better form here. */
  viewAt(address) {
    const { box, trail } = this;
    const views = {
      "@files": filesView,
      "@share": shareView,
      "@picture": pictureView,
      "@import": () => importView(box, trail, address.split(" ")[1]),
      phones: () => phonesView(box, trail, (reason) => this.forget(reason)),
      sound: soundView,
      structure: () => new StructureView(box, trail),
    };
    const make = views[address.startsWith("@") ? address.split(" ")[0] : address];
    return make ? make(box, trail) : new PageView(box, trail, address);
  }

  async connect(code) {
    byId("door").hidden = true;
    byId("remote").hidden = false;
    byId("mode").textContent = t("Connecting…");
    Object.assign(this.box, { code, screen: null });
    const ended = await this.box.follow(
      (screen) => this.show(screen),
      (reason) => this.setLost(true, reason),
    );
    if (ended) this.forget(ENDINGS[ended]);
  }

  forget(reason) {
    keep("");
    this.box.stop();
    this.box.lost = true;
    this.box.steps.made.clear();
    closeQuestion();
    this.trail.close();
    forgetAnswers();
    askForCode(reason);
  }

  setLost(isLost, reason) {
    this.box.lost = isLost;
    showLost(isLost, reason);
    byId("mode").textContent = isLost ? t("Not connected") : t("Edit mode");
  }

  show(screen) {
    const before = this.box.screen;
    const wasLost = this.box.lost;
    this.box.hear(screen);
    this.setLost(false);
    this.draw(screen);
    if (wasLost && screen.remote.wants_time) this.box.giveTime();
    this.followTheBox(screen, before);
    if (!before) this.openSharedLink();
    if (wasLost || screen.remote.news !== before.remote.news || ++this.screens % REFRESH_EVERY === 0) this.trail.refresh();
  }

  /** "Poker or bridge?" and "Resume?" come up by themselves. They go, as a game's pages do, with their subject. */
  followTheBox({ game, revision, remote: { question } }, before) {
    const asked = before?.remote.question ?? "";
    const outdated = (before && before.game !== game) || (asked && !question && this.trail.views[0]?.isQuestion);
    // When this phone made the change, its answer may already have led on to a page of the new game.
    const ownDoing = this.trail.top?.busy || this.box.lastRevision === revision;
    if (outdated && !ownDoing) this.trail.close();
    if (question && question !== asked) this.trail.push(Object.assign(this.viewAt(question), { isQuestion: true }));
  }

  openSharedLink() {
    const shared = location.hash.slice(1);
    if (!shared) return;
    history.replaceState(history.state, "", "/");
    preview(this.box, this.trail, "backup", shared);
  }

  draw(screen) {
    const { face, notices, remote } = screen;
    // The remote has no room for the columns, but keeps their headlines, such as the prize pool.
    const sums = [face.left, face.right].flatMap((column) => (column?.headline ? { label: column.title, value: column.headline } : []));
    drawFace(byId("face"), { ...screen, face: { ...face, stats: [...face.stats, ...sums], left: null, right: null, sheet: null } });
    patch(byId("notices"), notices.map((words) => h("p", {}, words)));
    byId("glance").textContent = [face.heading, face.time, face.paused].filter(Boolean).join(" · ");
    for (const [name, keys] of Object.entries(remote.buttons)) {
      this.rows[name] ??= new Rows(byId(name), (key) => [key.command, key.opens, key.repeats].join(), (key) => this.keyRow(key));
      this.rows[name].show(keys);
    }
  }

  keyRow(first) {
    let key = first;
    const press = () => this.press(key);
    const element = h(`button.${key.style}`, { onclick: press });
    const show = (now) => {
      key = now;
      element.setAttribute("aria-label", key.label);
      patch(element, new Text(key.label), key.detail && h("small", {}, key.detail));
    };
    return { element: key.repeats ? repeating(element, press) : element, show };
  }

  async press(key) {
    if (!key.command) return this.trail.open(key.opens);
    navigator.vibrate?.(15);
    const opens = (await this.box.press(key))?.opens;
    const { top } = this.trail;
    if (!opens || (top && !top.offered)) return;
    // Two quick presses lead to one question, and the box leads on from that to the other.
    this.trail.go(top?.name === opens.split(" ")[0] ? "back" : "stay", opens);
    this.trail.top.offered = true;
  }
}

guardTaps();
const remote = new Remote();
const kept = keep();
if (kept) remote.connect(kept);
else askForCode(location.hash ? t("Enter this box's edit code to see the shared set-up.") : "");
