export { formatDot } from "./dot.js";
export type { MapLink } from "./links.js";
export { type BookMap, type MapOptions, type MapPage, mapBook } from "./map-book.js";
export { formatMermaid } from "./mermaid.js";
export { formatSvg } from "./svg.js";
