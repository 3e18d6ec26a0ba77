// Every piece of text in an element, as it is really laid out and coloured. rules.py judges them.

const pen = document.createElement("canvas").getContext("2d");

function background(element) {
  const layers = [];
  for (let at = element; at; at = at.parentElement) layers.unshift(getComputedStyle(at).backgroundColor);
  return layers;
}

function clips(element) {
  const found = [];
  for (let at = element; at !== document.body; at = at.parentElement) {
    const style = getComputedStyle(at);
    if (style.overflowX === "visible") continue;
    const ellipsis = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
    const { left, top, right, bottom } = at.getBoundingClientRect();
    const cut =
      at.scrollWidth > at.clientWidth ||
      (style.webkitLineClamp !== "none" && at.scrollHeight > at.clientHeight + 4);
    found.push({ box: [left, top, right, bottom], ellipsis: ellipsis && cut });
  }
  return found;
}

function measured(node) {
  const element = node.parentElement;
  const style = getComputedStyle(element);
  const text = style.textTransform === "uppercase" ? node.data.toUpperCase() : node.data;
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const ink = pen.measureText(text);
  const range = document.createRange();
  range.selectNodeContents(node);
  const lines = [...range.getClientRects()].map(({ left, top, right }) => {
    const baseline = top + ink.fontBoundingBoxAscent;
    return [left, baseline - ink.actualBoundingBoxAscent, right, baseline + ink.actualBoundingBoxDescent];
  });
  return {
    text: node.data,
    place: element.closest("div, li, h1, h2, td, th").className,
    size: Number.parseFloat(style.fontSize),
    colour: style.color,
    behind: background(element),
    clips: clips(element),
    lines,
  };
}

export function texts(selector) {
  const walker = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) found.push(measured(walker.currentNode));
  return found.filter(({ lines }) => lines.length);
}
