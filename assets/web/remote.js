// The director's remote: the door that asks for the edit code, then the clock with its buttons.

import { ask, say } from "./answers.js";
import { Box } from "./box.js";
import { byId, h, patch, reconcile, t } from "./dom.js";
import { drawFace } from "./face.js";
import { Link, Refused, showLost } from "./link.js";
import { PageView } from "./pages.js";
import { StructureView } from "./structure.js";
import { Trail } from "./trail.js";
import { filesView, importView, phonesView, pictureView, preview, shareView, soundView } from "./uploads.js";

const KEPT_AS = "clubclock-edit-code";
const REFRESH_EVERY = 5; // screens: some pages show times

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
    connect(code);
  };
}

/** Changes whenever an open page may have. */
const news = ({ revision, background, remote }) => [revision, background, remote.own_sound, remote.machine].join();

class Remote {
  screens = 0;

  constructor(code) {
    this.box = new Box(code);
    this.trail = new Trail((address) => this.viewAt(address));
    byId("menu").onclick = () => this.box.screen && this.trail.open("menu");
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

  forget(reason) {
    keep("");
    this.box.stop();
    this.trail.close();
    askForCode(reason);
  }

  async run() {
    const turnedAway = await this.box.follow(
      (screen) => this.show(screen),
      (reason) => this.setLost(true, reason),
    );
    if (turnedAway) this.forget(t("The edit code has been replaced. Enter the new one."));
  }

  setLost(isLost, reason) {
    this.box.lost = isLost;
    showLost(isLost, reason);
    byId("mode").textContent = isLost ? t("Not connected") : t("Edit mode");
  }

  show(screen) {
    const before = this.box.screen;
    const wasLost = this.box.lost;
    this.box.screen = screen;
    this.setLost(false);
    this.draw(screen);
    if (wasLost && screen.remote.wants_time) this.box.giveTime();
    this.followTheBox(screen, before);
    if (!before) this.openSharedLink();
    if (wasLost || news(screen) !== news(before) || ++this.screens % REFRESH_EVERY === 0) this.trail.refresh();
  }

  /** "Poker or bridge?" and "Resume?" come up by themselves. They go, as a game's pages do, with their subject. */
  followTheBox({ game, revision, remote: { question } }, before) {
    const asked = before?.remote.question ?? "";
    const outdated = (before && before.game !== game) || (asked && !question && this.trail.views[0]?.isQuestion);
    // When this phone made the change, its answer may already have led on to a page of the new game.
    const ownDoing = this.trail.top?.choosing || this.box.lastRevision === revision;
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
    for (const [row, buttons] of Object.entries(remote.buttons)) {
      reconcile(byId(row), buttons, (key) =>
        h(`button.${key.style}`, { "aria-label": key.label, onclick: () => this.press(key) }, key.label, key.detail && h("small", {}, key.detail)),
      );
    }
  }

  async press({ command, opens, guarded, confirm }) {
    if (!command) return this.trail.open(opens);
    const { revision } = this.box.screen;
    if (confirm && !(await ask(confirm, t("Yes")))) return;
    navigator.vibrate?.(15);
    const reply = await this.box.command(command, guarded ? revision : undefined);
    if (reply?.opens && !this.trail.top) this.trail.open(reply.opens);
  }
}

function connect(code) {
  byId("door").hidden = true;
  byId("remote").hidden = false;
  byId("mode").textContent = t("Connecting…");
  say("");
  new Remote(code).run();
}

const kept = keep();
if (kept) connect(kept);
else askForCode(location.hash ? t("Enter this box's edit code to see the shared set-up.") : "");
