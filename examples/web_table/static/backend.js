// The static build writes "./local.js" here. The two export the same names.
export * from "./server.js";
