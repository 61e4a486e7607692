export { readColumns } from "./columns";
export * from "./io";
