// Shows any of the box's menu pages as a form.

import { ask } from "./answers.js";
import { button, h, patch, reconcile, sheetOf, t } from "./dom.js";
import { fieldControls } from "./fields.js";

const SEARCH_FROM = 15; // items

export class PageView {
  draft = {};
  page = null;
  asked = 0;

  constructor(box, trail, address, ...extras) {
    Object.assign(this, { box, trail, address });
    this.head = h(".head");
    this.search = h("input.search", { type: "search", placeholder: t("Find"), "aria-label": t("Find"), hidden: true });
    this.search.oninput = () => this.draw();
    this.items = h(".items");
    this.buttons = h(".keys.foot");
    this.element = h("section", {}, this.head, this.search, this.items, extras, this.buttons);
    this.element.addEventListener("focusin", () => (this.typingSince = this.page?.revision));
    // A field is not redrawn while it is being typed in, so it catches up when it is left unchanged.
    this.element.addEventListener("focusout", () => setTimeout(() => this.page && this.draw()));
  }

  /** Saves one value. `decide` is as for the box's `edit`. */
  edit(decide) {
    return this.box.edit(() => this.read(), decide, this.typingSince);
  }

  read(draft = this.draft) {
    return this.box.json("/api/page", { method: "POST", json: { address: this.address, draft } });
  }

  async refresh() {
    const turn = ++this.asked;
    const page = await this.read();
    if (turn !== this.asked) return;
    this.page = page;
    this.draw();
  }

  draw() {
    const { title, text, sheet, buttons, back } = this.page;
    patch(this.head, h("h1", {}, title), text.map((words) => h("p", {}, words)), sheet && sheetOf(sheet));
    this.drawItems();
    reconcile(this.buttons, buttons, (item) =>
      item.field ? this.fieldRow(item) : button(item.label, () => this.choose(item), item.first ? "primary" : ""),
    );
    this.wayOut = back;
    this.afterDrawing?.();
  }

  drawItems() {
    const { items } = this.page;
    const wanted = this.search.value.trim().toLowerCase();
    this.search.hidden = !wanted && (this.address === "menu" || items.filter((item) => !item.field).length < SEARCH_FROM);
    const found = items.filter((item) => item.label.toLowerCase().includes(wanted));
    reconcile(this.items, found, (item) => (item.field ? this.fieldRow(item) : this.row(item)));
  }

  row(item) {
    const active = item.command || item.opens || item.then !== "stay";
    return h(
      active ? `button.item.${item.command ? "acts" : "opens"}` : ".item",
      active ? { onclick: () => this.choose(item) } : {},
      h("span.name", {}, item.label),
      item.value && h("span.value", {}, item.value),
      item.hint && h("span.hint", {}, item.hint),
    );
  }

  fieldRow(item) {
    const save = (text) => this.save(item, (field, mine) => (mine || field.text === item.field.text ? text : null));
    const step = (way) => this.save(item, (field) => field[way]);
    return h(
      `.item.field.${item.field.kind}`,
      {},
      h("span.name", {}, item.label),
      fieldControls(item.label, item.field, save, step),
      item.hint && h("span.hint", {}, item.hint),
    );
  }

  /** `pick` gives the new text, from the field as it stands on the box at this moment. */
  async save(item, pick) {
    if (item.confirm && !(await ask(item.confirm, item.label))) return null;
    const textFor = (page, mine) => {
      const same = [...page.items, ...page.buttons].find((other) => sameField(other, item));
      return same ? pick(same.field, mine) : null;
    };
    const written = item.field.kind === "secret" ? JSON.stringify : String; // so that a password keeps its spaces
    const lineFor = (page, mine) => textFor(page, mine) !== null && `${item.command} ${written(textFor(page, mine))}`;
    const reply = await (item.command ? this.edit(lineFor) : this.fillIn(item, textFor));
    await this.onward(reply && item, reply);
    return reply;
  }

  fillIn({ field }, textFor) {
    return this.box.inTurn(async () => {
      const draft = { ...this.draft, [field.name]: textFor(this.page, true) ?? field.text };
      const json = { address: this.address, draft, check: field.name };
      this.page = await this.box.json("/api/page", { method: "POST", json });
      this.draft = draft;
      return {};
    });
  }

  async choose(shown) {
    if (this.choosing) return;
    this.choosing = true;
    // A field that was left by this very tap is saved first, and may change what the item does.
    const { page, draft } = this;
    await this.box.queue;
    const redrafted = draft !== this.draft && shown.key && [...this.page.buttons, ...this.page.items].find(({ key }) => key === shown.key);
    const item = redrafted || shown;
    const agreed = !item.confirm || (await ask(item.confirm, item.label));
    const reply = agreed && (item.command ? await this.box.command(item.command, page.revision) : {});
    this.choosing = false;
    await this.onward(reply && item, reply);
  }

  async onward(item, reply) {
    if (this.trail.top !== this) return;
    const opens = item && (item.opens || reply.opens);
    const settled = item?.command && (this.isQuestion || item.command.startsWith("game "));
    if (settled || item?.then === "clock") this.trail.close();
    else if (item?.then === "back") this.trail.back();
    else if (!opens) await this.trail.refresh();
    if (opens) this.trail.open(opens);
  }
}

const sameField = (one, other) => one.field?.name === other.field.name && one.command === other.command;
