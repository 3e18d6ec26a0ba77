// "Where do I sit?": finds a player's seat by any part of their name, typed without its accents.

import { byId, h, patch, t } from "../dom.js";
import { folded } from "../folding.js";

/** @typedef {{name: string | null, table: number, seat: number}} Seat */

const MOST_SHOWN = 8;
const FRESH_FOR = 5000; // players are moved, so an answer on show is asked for again

export class SeatFinder {
  /** @param {() => Promise<any>} status fetches the box's status */
  constructor(status) {
    this.status = status;
    /** @type {Seat[]} */
    this.seats = [];
    this.news = "";
    this.askedAt = 0;
    this.input = /** @type {HTMLInputElement} */ (byId("name"));
    this.input.addEventListener("input", () => {
      this.draw();
      this.follow(this.news);
    });
  }

  /** @param {string} news changes when seats may have been drawn or cleared */
  async follow(news) {
    const stale = this.input.value.trim() && Math.abs(Date.now() - this.askedAt) >= FRESH_FOR;
    if (news === this.news && !stale) return;
    const askedAt = Date.now();
    Object.assign(this, { news, askedAt });
    const status = await this.status().catch(() => null);
    if (askedAt !== this.askedAt) return;
    if (status) this.seats = status[status.game].seats || [];
    else this.news = ""; // the next screen asks again
    this.draw();
  }

  draw() {
    const named = this.seats.filter(({ name }) => name);
    /** @type {HTMLElement} */ (byId("finder")).hidden = !named.length;
    const wanted = folded(this.input.value).split(/\s+/).filter(Boolean);
    const found = named
      .map((seat) => ({ ...seat, plain: folded(seat.name || "") }))
      .filter(({ plain }) => wanted.length && wanted.every((part) => plain.includes(part)));
    /** @param {{plain: string}} one */
    const rank = ({ plain }) => (plain.startsWith(wanted[0]) ? 0 : 1);
    found.sort((one, other) => rank(one) - rank(other) || one.plain.localeCompare(other.plain));
    /** @param {Seat} one */
    const answer = ({ name, table, seat }) =>
      h("li", {}, h("span", {}, name), h("b", {}, t("Table {table}, seat {seat}", { table, seat })));
    patch(
      byId("found"),
      found.slice(0, MOST_SHOWN).map(answer),
      found.length > MOST_SHOWN && h("li", {}, t("There are more. Type more of the name.")),
      wanted.length > 0 && !found.length && h("li", {}, t("Nobody of that name has a seat.")),
    );
  }
}
