// The static build writes "./local.js" here. Both export the names that the page needs in every game.
export * from "./server.js";
