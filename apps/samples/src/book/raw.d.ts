// Vite reads `?raw` as text by itself. esbuild needs `loader: { ".yaml": "text" }`.
declare module "*.yaml?raw" {
  const text: string;
  export default text;
}
