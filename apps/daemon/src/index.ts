export { type Daemon, type DaemonOptions, startDaemon } from "./daemon.ts";
export { type ServiceUnit, serviceUnit } from "./service-unit.ts";
