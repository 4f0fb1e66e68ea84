import { parentPort, workerData } from "node:worker_threads";
import { check } from "./check.ts";

parentPort?.postMessage(check(workerData));
