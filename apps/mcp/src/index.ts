export { createMcpServer } from "./server.ts";
export { serveMcp } from "./stdio.ts";
