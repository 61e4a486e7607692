export * from "./io";
