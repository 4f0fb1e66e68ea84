import { parentPort, workerData } from "node:worker_threads";
import { Guide } from "../hints/guide.ts";
import { type Batch, playBatch } from "./batch.ts";

const guide = new Guide(workerData);
parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(playBatch(workerData, guide, batch)));
