/** The player, bundled for a browser. ../plugins.js does that. */
declare module "virtual:player" {
  interface Bundle {
    readonly text: string;
    /** In base 64, for the page's security policy. */
    readonly sha256: string;
  }
  export const script: Bundle;
  export const styles: Bundle;
}
