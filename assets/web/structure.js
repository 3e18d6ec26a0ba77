// The structure editor: every figure in one grid. A row's own page has its name, kind, order and Delete.

import { h, reconcile, t } from "./dom.js";
import { asDuration, textBox } from "./fields.js";
import { PageView } from "./pages.js";

const COLUMNS = {
  length: t("Minutes"),
  small_blind: t("Small", { context: "a blind" }),
  big_blind: t("Big", { context: "a blind" }),
  ante: t("Ante"),
};

const cellNames = (row) => ({
  length: t("{row}: minutes", { row }),
  small_blind: t("{row}: small", { context: "a blind", row }),
  big_blind: t("{row}: big", { context: "a blind", row }),
  ante: t("{row}: ante", { row }),
});

export class StructureView extends PageView {
  constructor(box, trail) {
    super(box, trail, "structure");
    this.items.className = "grid";
    this.items.before(h(".grid-row.headings", {}, [t("Starts"), ...Object.values(COLUMNS)].map((words) => h("span", {}, words))));
  }

  async choose(item) {
    this.adding = Boolean(item.command);
    await super.choose(item);
    this.adding = false;
  }

  drawItems() {
    const { grid } = this.page;
    const grew = this.items.children.length === grid.length - 1;
    const outlines = grid.map(({ cells, ...row }) => ({ ...row, kind: cells.kind, name: cells.name }));
    reconcile(this.items, outlines, (row) => this.gridRow(row));
    // Each cell is kept up to date by itself, since its neighbour may be being typed in.
    grid.forEach(({ id, title, cells }, at) => {
      const row = this.items.children[at];
      const figures = Object.keys(COLUMNS).flatMap((name) => (name in cells ? { id, title, name, text: cells[name] } : []));
      if (row.rowId === id) reconcile(row.querySelector(".cells"), figures, (figure) => this.cell(figure));
    });
    if (grew && this.adding) this.items.lastChild.scrollIntoView({ block: "center" });
  }

  gridRow({ id, title, starts, current, kind, name }) {
    return h(
      `.grid-row.${kind}.${current ? "current" : ""}`,
      { rowId: id },
      h("button", { onclick: () => this.trail.open(`row ${id}`), "aria-label": title }, title, h("small", {}, `${starts} ›`)),
      h(".cells"),
      name && h("span.hint", {}, name),
    );
  }

  cell({ id, title, name, text }) {
    const isLength = name === "length";
    const save = async (typed) => {
      const line = `row ${id} ${name} ${isLength ? asDuration(typed) : typed || "0"}`;
      const reply = await this.edit(({ grid }, mine) => (mine || grid.find((row) => row.id === id)?.cells[name] === text) && line);
      await this.onward();
      return reply;
    };
    const shown = isLength ? text.replace(/:00$/, "") : text;
    const label = cellNames(title)[name];
    return textBox(label, shown, save, { inputMode: isLength ? "decimal" : "numeric", "--chars": shown.length });
  }
}
