declare module "virtual:engine" {
  const gzippedInBase64: string;
  export default gzippedInBase64;
}
