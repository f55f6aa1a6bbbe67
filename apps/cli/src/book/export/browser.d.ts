/** A module bundled for a browser, as text. The CLI's build does that. */
declare module "*?browser" {
  const text: string;
  export default text;
}
