// The trail of pages that the director has opened over the clock. The phone's own Back walks it too.

import { complain } from "./answers.js";
import { byId, t } from "./dom.js";
import { Refused } from "./link.js";

export class Trail {
  views = [];

  /** `makeView(address)` gives {element, refresh}: the page, and how to bring it up to date. */
  constructor(makeView) {
    this.makeView = makeView;
    onpopstate = () => this.back();
  }

  get top() {
    return this.views[this.views.length - 1];
  }

  open(address) {
    this.push(this.makeView(address));
  }

  push(view) {
    if (this.top) this.top.scrolled = byId("page").scrollTop;
    this.views.push(view);
    this.show();
  }

  back() {
    this.views.pop();
    this.show();
  }

  close() {
    this.views = [];
    this.show();
  }

  show() {
    const view = this.top;
    document.activeElement?.blur();
    if (view && !history.state) history.pushState("page", "");
    for (const id of ["page", "back", "glance"]) byId(id).hidden = !view;
    for (const id of ["clock", "menu", "mode"]) byId(id).hidden = Boolean(view);
    byId("page").replaceChildren(...(view ? [view.element] : []));
    byId("page").scrollTop = view?.scrolled ?? 0;
    this.refresh();
  }

  async refresh() {
    const view = this.top;
    try {
      await view?.refresh?.();
      if (view) view.seen = true;
      byId("back").textContent = this.top?.wayOut || t("Back");
    } catch (error) {
      // A page can go, as a deleted row's does. A lost box is already on show, and the page stays.
      if (!(error instanceof Refused) || view !== this.top || view.choosing) return;
      if (!view.seen) complain(error);
      this.back();
    }
  }
}
