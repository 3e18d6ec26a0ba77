// The spectators' page: the live face above the schedule that the box has already written into the page.

import { byId, patch, sheetOf, t } from "./dom.js";
import { drawFace, turnPages } from "./face.js";
import { Link, showLost } from "./link.js";

const TURN = 6000;
const link = new Link(decodeURIComponent(location.pathname.split("/")[2]));
let plan = null;

function show(screen) {
  showLost(false);
  document.body.classList.add("live");
  document.title = screen.face.title || t("Club Clock");
  drawFace(byId("face"), screen);
  const picture = screen.background && `url("/p/${encodeURIComponent(link.code)}/background?v=${screen.background}")`;
  byId("face").style.setProperty("--picture", picture || "none");
  if (screen.plan !== plan) refreshSchedule(screen.plan);
}

async function refreshSchedule(stamp) {
  plan = stamp;
  try {
    const sheet = await link.json("/api/schedule");
    if (plan === stamp) patch(byId("schedule"), sheetOf(sheet));
  } catch {
    plan = null; // the next screen asks again
  }
}

let resting;
function stir() {
  document.body.classList.remove("resting");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.add("resting"), 4000);
}

stir();
addEventListener("pointermove", stir);
addEventListener("pointerdown", stir);
byId("fill").hidden = !document.fullscreenEnabled;
byId("fill").onclick = () => byId("stage").requestFullscreen();
byId("print").onclick = () => print();
setInterval(() => turnPages(byId("face")), TURN);
link
  .follow(show, (reason) => showLost(true, reason))
  .then(() => showLost(true, t("This link has been replaced. Scan the code on the TV again.")));
