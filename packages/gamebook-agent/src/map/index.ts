export { formatDot } from "./dot.js";
export { type BookMap, type MapLink, type MapPage, mapBook } from "./map-book.js";
export { formatMermaid } from "./mermaid.js";
export { formatSvg } from "./svg.js";
